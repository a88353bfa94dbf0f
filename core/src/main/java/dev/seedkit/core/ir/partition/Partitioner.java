package dev.seedkit.core.ir.partition;

import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.MalformedIrException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Splits a module that is to become an executable. The parts depend only on its content and the options. */
public final class Partitioner {
    /** The least size of an optimised part: a tenth of a second's work, against which starting clang is cheap. */
    private static final int GRAIN = 6000;

    /** Less IR than this is compiled, unoptimised, in about the time that it takes to cut it. */
    private static final long LEAST_UNOPTIMISED_BYTES = 512 << 10;

    private static final Partition TOO_SMALL = new Partition.Whole("the module is too small to gain from parts");

    private Partitioner() {}

    /** The file must not be rewritten in place until the parts have been rendered. */
    public static Partition split(Path ir, PartitionOptions options) throws IOException {
        if (!options.optimised() && Files.size(ir) < LEAST_UNOPTIMISED_BYTES) {
            return TOO_SMALL;
        }
        try {
            return split(IrModule.read(ir), options);
        } catch (MalformedIrException e) {
            return new Partition.Whole("the IR is malformed at " + e.getMessage());
        }
    }

    public static Partition split(IrModule module, PartitionOptions options) {
        return split(module, options, GRAIN);
    }

    static Partition split(IrModule module, PartitionOptions options, int grain) {
        Optional<String> obstacle = Obstacles.find(module);
        if (obstacle.isPresent()) {
            return new Partition.Whole(obstacle.get());
        }
        Plan plan = new Plan(module, options, grain);
        if (plan.groups().size() < 2) {
            return TOO_SMALL;
        }
        List<Part> parts = new ArrayList<>();
        for (Group group : plan.groups()) {
            parts.add(new PlannedPart(plan, group));
        }
        if (!plan.leftovers().imports().isEmpty()) {
            parts.add(new PlannedPart(plan, plan.leftovers()));
        }
        return new Partition.Parts(parts);
    }

    private record PlannedPart(Plan plan, Group group) implements Part {
        @Override
        public byte[] render() {
            return new PartWriter(plan, group).write();
        }

        @Override
        public long weight() {
            return group.weight();
        }

        @Override
        public boolean cold() {
            return group.cold();
        }
    }
}
