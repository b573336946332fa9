def reply(name):
    state = read_record(SAMPLES / f"{name}.rook").replay()
    return str(decide(view_of(state, state.to_act), "club"))


def test_no_counter_is_given_away_in_last_seat_or_on_the_first_lead():
    assert reply("club-partner-ducks-with-5") == "play Y12"
    assert reply("club-bidder-feeds-10") == "play B13"
    assert reply("club-leads-a-bare-10") != "play Y10"
