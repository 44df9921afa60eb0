"""The journey: short levels of Lock Letters, each of which earns one new tile."""
