"""The command line: it turns flags into an activity's values, and faults into exit codes."""
