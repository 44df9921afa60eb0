"""The teacher's work: students, lessons, reports and paper."""
