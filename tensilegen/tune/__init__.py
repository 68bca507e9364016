"""From a workload's log, or a config's sizes, to logic files of the fastest solutions."""
