from palace_net.rate_limit import RateLimit, SharedLimit


def test_a_party_gets_its_burst_and_then_its_rate():
    limit = RateLimit(burst=30, per_s=4)
    assert sum(limit.spend(0, "Ana") for _ in range(100)) == 30
    assert sum(limit.spend(2, "Ana") for _ in range(100)) == 8
    assert sum(limit.spend(3600, "Ana", cost=2) for _ in range(100)) == 15
    assert limit.allows(3600, "Ben")


def test_a_flood_from_one_source_leaves_room_for_others_and_one_from_many_is_cut_off():
    limit = SharedLimit(each=50, in_all=400, every_s=1)
    assert sum(limit.spend(0, "flood") for _ in range(5000)) == 50
    assert sum(limit.spend(0, source) for source in range(4000)) == 350
    assert limit.spend(1, "flood")


def test_parties_that_owe_nothing_are_forgotten_and_the_rest_are_not():
    limit = RateLimit(burst=1000, per_s=1)
    limit.spend(0, "greedy", cost=1000)
    for number in range(9000):
        limit.spend(number / 10, number)
    assert len(limit._owed) < 300
    assert not limit.allows(900, "greedy", cost=901)
