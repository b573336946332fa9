"""What is said at the table: notes, notices and remarks."""
