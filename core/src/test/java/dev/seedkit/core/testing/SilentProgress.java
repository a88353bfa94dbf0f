package dev.seedkit.core.testing;

import dev.seedkit.core.report.Progress;

/** For tests that call logic without a command line. */
public final class SilentProgress implements Progress, Progress.Step, Progress.Span {
    @Override
    public Step step(String title) {
        return this;
    }

    @Override
    public Span span(String name, String detail) {
        return this;
    }

    @Override
    public void summary(String text) {}

    @Override
    public void note(String text) {}

    @Override
    public void explain(String text) {}

    @Override
    public boolean isDetailed() {
        return false;
    }

    @Override
    public void update(String detail) {}

    @Override
    public void done(String detail) {}

    @Override
    public void close() {}
}
