"""What stays on the cloth: the seats and their faces, the trump panel and the score pad."""
