package dev.seedkit.core.cli;

import dev.seedkit.core.report.Progress;
import dev.seedkit.core.report.Words;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Timer;
import java.util.TimerTask;

/** Progress on standard error: a line for each finished step and, on a terminal, a live one for the current step. */
final class ProgressDisplay implements Progress, AutoCloseable {
    private static final String ERASE_LINE = "\r\u001b[K";
    private static final int TITLE_COLUMNS = 18;
    private static final int LINE_COLUMNS = 60;

    private final Terminal terminal;
    private final CommonOptions options;
    private final Timeline timeline;
    private final Deque<LiveStep> running = new ArrayDeque<>();
    private final Timer clock = new Timer(true);
    private boolean drawn;
    private boolean closed;

    ProgressDisplay(Terminal terminal, CommonOptions options, Timeline timeline) {
        this.terminal = terminal;
        this.options = options;
        this.timeline = timeline;
        if (terminal.columns() > 0 && !options.quiet) {
            TimerTask tick = new TimerTask() {
                @Override
                public void run() {
                    draw();
                }
            };
            clock.schedule(tick, 100, 100);
        }
    }

    @Override
    public synchronized Step step(String title) {
        LiveStep step = new LiveStep(title);
        running.push(step);
        return step;
    }

    @Override
    public void summary(String text) {
        if (!options.quiet) {
            print(Words.printable(text));
        }
    }

    @Override
    public void note(String text) {
        print(terminal.yellow("note: ") + Words.printable(text));
    }

    @Override
    public void explain(String text) {
        if (options.verbose) {
            print(terminal.dim("  " + Words.printable(text)));
        }
    }

    @Override
    public boolean isDetailed() {
        return options.verbose || options.trace != null;
    }

    @Override
    public Span span(String name, String detail) {
        return options.trace == null ? () -> {} : timeline.span(name, detail);
    }

    private synchronized void print(String line) {
        if (!closed) {
            erase();
            terminal.err().println(line);
        }
    }

    private synchronized void draw() {
        LiveStep step = running.peek();
        if (step != null && !closed) {
            terminal.err().print(ERASE_LINE + terminal.dim(step.line()));
            terminal.err().flush();
            drawn = true;
        }
    }

    private void erase() {
        if (drawn) {
            terminal.err().print(ERASE_LINE);
            terminal.err().flush();
            drawn = false;
        }
    }

    private synchronized void finish(LiveStep step, String result) {
        if (running.remove(step)) {
            step.span.close();
            step.detail = result;
            summary(step.line());
        }
    }

    @Override
    public synchronized void close() {
        erase();
        closed = true;
        clock.cancel();
    }

    private final class LiveStep implements Step {
        private final String title;
        private final Span span;
        private final long start = System.nanoTime();
        private volatile String detail = "";

        LiveStep(String title) {
            this.title = title;
            span = span(title, "");
        }

        @Override
        public void update(String newDetail) {
            detail = newDetail;
        }

        @Override
        public void done(String result) {
            finish(this, result);
        }

        @Override
        public void close() {
            finish(this, "failed");
        }

        /** On a terminal the line never wraps, or it could not be erased; the time always shows. */
        String line() {
            String time = " " + Words.seconds(Duration.ofNanos(System.nanoTime() - start));
            String text = Words.printable(Words.padded(title + " ", TITLE_COLUMNS) + detail);
            int room = terminal.columns() > 0 ? Math.max(0, terminal.columns() - 1 - time.length()) : Integer.MAX_VALUE;
            if (text.length() > room) {
                text = text.replaceAll(" {2,}", "  ");
            }
            String padded = Words.padded(text, LINE_COLUMNS - time.length());
            return padded.substring(0, Math.min(room, padded.length())) + time;
        }
    }
}
