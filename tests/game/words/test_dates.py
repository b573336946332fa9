from game.words.dates import time_name


def test_times_are_on_the_twelve_hour_clock():
    times = [time_name(f"2026-03-09T{time}") for time in ("00:05", "11:59", "12:00", "23:30")]
    assert times == ["12:05 AM", "11:59 AM", "12:00 PM", "11:30 PM"]
