import threading
import unittest


class Transfer(unittest.TestCase):
    def test_opposite_order(self):
        first, second, both_hold_one = threading.Lock(), threading.Lock(), threading.Barrier(2)

        def take(one, other):
            with one:
                both_hold_one.wait()
                other.acquire()

        threading.Thread(target=take, args=(first, second)).start()
        take(second, first)
