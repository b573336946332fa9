"""Expert and Master: playing choices out on likely deals."""
