package dev.seedkit.core.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Does the same work for many items at once, with results in the items' order. */
public record Parallel(int threads) {
    private static final int BATCHES_PER_THREAD = 16;
    private static final int LONGEST_BATCH = 256;

    /** Work that may read files or run programs. */
    @FunctionalInterface
    public interface Task<T, R> {
        R apply(T item) throws IOException;
    }

    /** After a failure nothing new starts, running work finishes, and the earliest item's failure is thrown. */
    public <T, R> List<R> map(List<T> items, Task<T, R> task) throws IOException {
        List<R> results = new ArrayList<>();
        if (threads == 1 || items.size() <= 1) {
            for (T item : items) {
                results.add(task.apply(item));
            }
            return results;
        }
        AtomicBoolean failed = new AtomicBoolean();
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(threads, items.size()));
        List<Future<Optional<R>>> futures = new ArrayList<>();
        for (T item : items) {
            futures.add(pool.submit(() -> {
                try {
                    return failed.get() ? Optional.empty() : Optional.of(task.apply(item));
                } catch (IOException | RuntimeException e) {
                    failed.set(true);
                    throw e;
                }
            }));
        }
        pool.shutdown();
        try {
            for (Future<Optional<R>> future : futures) {
                new Background<>(future).result().ifPresent(results::add);
            }
        } finally {
            awaitRunning(pool);
        }
        return results;
    }

    /** The same for very many quick items: a thread takes a batch of neighbours at a time. */
    public <T, R> List<R> mapInBatches(List<T> items, Task<T, R> task) throws IOException {
        int length = Math.min(LONGEST_BATCH, 1 + items.size() / threads / BATCHES_PER_THREAD);
        List<List<T>> batches = new ArrayList<>();
        for (int start = 0; start < items.size(); start += length) {
            batches.add(items.subList(start, Math.min(items.size(), start + length)));
        }
        List<R> results = new ArrayList<>(items.size());
        map(batches, batch -> new Parallel(1).map(batch, task)).forEach(results::addAll);
        return results;
    }

    private static void awaitRunning(ExecutorService pool) {
        try {
            var _ = pool.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
