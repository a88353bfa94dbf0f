package dev.seedkit.core.ir.partition;

import java.util.function.Predicate;

/**
 * What the parts are for.
 *
 * @param optimised false for a throwaway build, which gets few parts and inlines only tiny functions
 * @param exportsAll whether symbols may be looked up at run time, as with {@code -rdynamic}
 * @param usedOutside whether anything else in the link may mention a symbol, given without its {@code @}
 */
public record PartitionOptions(boolean optimised, boolean exportsAll, Predicate<String> usedOutside) {}
