"""Lock Letters, by Richard Gibbs."""
