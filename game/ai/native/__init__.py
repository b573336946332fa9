"""What Cython compiles: the game on bit sets, the nets, the sampler and the solver."""
