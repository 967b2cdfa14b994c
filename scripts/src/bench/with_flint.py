"""The counting workloads in python-flint. The input is the GMP baseline's.

Each workload goes to the faster of two methods. Series inversion, and factored halving with a
product tree, are no faster on any of them.
"""
import sys
from math import gcd

from flint import fmpz_poly


def product(powers, length):
    """The product of 1 - x^power, cut to `length` terms."""
    if len(powers) == 1:
        return 1 - fmpz_poly([1]).left_shift(powers[0])
    half = len(powers) // 2
    return product(powers[:half], length).mul_low(product(powers[half:], length), length)


def even_and_odd(poly):
    cells = poly.coeffs()
    return fmpz_poly(cells[::2]), fmpz_poly(cells[1::2])


def bostan_mori(amount, coins, spans):
    above, below = fmpz_poly([1]), product(coins, amount + 1)
    if spans:
        unit = gcd(*spans)
        above = product([span // unit for span in spans], amount // unit + 1).inflate(unit)
    while amount:
        (a, b), (c, d) = even_and_odd(above), even_and_odd(below)
        length = amount // 2 + 1
        if amount % 2:
            above = b.mul_low(c, length) - a.mul_low(d, length)
        else:
            above = a.mul_low(c, length) - b.mul_low(d, length).left_shift(1)
        below = c.mul_low(c, length) - d.mul_low(d, length).left_shift(1)
        amount //= 2
    return above[0]


def factored_halving(amount, coins):
    row = fmpz_poly([1])
    while amount:
        for coin in sorted(coin for coin in coins if coin % 2 and coin <= amount):
            row += row.truncate(amount + 1 - coin).left_shift(coin)
        row = fmpz_poly(row.coeffs()[amount % 2 :: 2])
        coins = [coin if coin % 2 else coin // 2 for coin in coins]
        amount //= 2
    return row[0]


kinds, amount, *rest = map(int, sys.stdin.read().split()[1:])
coins = rest[:kinds]
spans = [coin * (stock + 1) for coin, stock in zip(coins, rest[kinds:])]
spans = [span for span in spans if span <= amount]
# Shifted additions win while the cells stay short.
if not spans and kinds * amount.bit_length() < 500:
    print(factored_halving(amount, coins))
else:
    print(bostan_mori(amount, coins, spans))
