"""What happens at the table, shown one event at a time."""
