"""The teacher's desk: her caseload, a student and a lesson, each as one view."""
