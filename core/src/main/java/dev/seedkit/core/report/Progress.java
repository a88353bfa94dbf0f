package dev.seedkit.core.report;

/** Where logic announces its work. Any thread may call it. */
public interface Progress {
    /** Starts a timed step that gets a line of its own, such as {@code gen 0 -> gen 1}. */
    Step step(String title);

    /** A plain line of progress, such as where the time went. */
    void summary(String text);

    /** Something that the user should know, whatever the result. */
    void note(String text);

    /** A command, or why something was rebuilt: shown with {@code -v}. */
    void explain(String text);

    /** Whether explanations or spans reach anyone. If not, they need not be worded. */
    boolean isDetailed();

    /** Starts a span that shows only in a trace. */
    Span span(String name, String detail);

    /** A step in progress. One that is closed before it is done shows as failed. */
    interface Step extends AutoCloseable {
        /** For work that is too small a part of another step to show. */
        Step SILENT = new Step() {
            @Override
            public void update(String detail) {}

            @Override
            public void done(String detail) {}

            @Override
            public void close() {}
        };

        /** Says what is happening now, on a terminal. */
        void update(String detail);

        void done(String detail);

        @Override
        void close();
    }

    /** A stretch of work on one thread. */
    interface Span extends AutoCloseable {
        @Override
        void close();
    }
}
