from scenes import routes
from tests.support.shelves import answer_here


def test_the_feats_are_read_out_when_they_come(player, monkeypatch):
    me, heard = player(), []
    monkeypatch.setattr(me.app, "say", lambda words, interrupt=False: heard.append(words))
    answer_here(me.app.worker)
    routes.feats(me.app)
    me.settle()
    assert "0 of 22 feats" in heard[-1] and "Not yet" in heard[-1]
