"""Students' answers, in a sheet with a row for each answer or for each student."""
