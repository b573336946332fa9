"""Training the nets and tuning Club."""
