"""The counting workloads in python-flint; the input is the GMP baseline's.

Halving with the denominator left in factors beat both plain Bostan-Mori and series
inversion on every workload.
"""
import sys

from flint import fmpz_poly


def product(binomials, length):
    if len(binomials) > 1:
        half = len(binomials) // 2
        return product(binomials[:half], length).mul_low(product(binomials[half:], length), length)
    power, sign = binomials[0]
    return 1 + fmpz_poly([sign]).left_shift(power)


command, *numbers = sys.stdin.read().split()
kinds, amount, *rest = map(int, numbers)
below = rest[:kinds]
above = [coin * (stock + 1) for coin, stock in zip(below, rest[kinds:])]
row = fmpz_poly([1])
while amount:
    below = sorted(power for power in below if power <= amount)
    above = sorted(power for power in above if power <= amount)
    odd = [(p, 1) for p in below if p % 2] + [(p, -1) for p in above if p % 2]
    # A few shifted additions beat a multiplication, unless the cells are long.
    if odd and (len(odd) > MANY or row.height_bits() > LONG):
        row = row.mul_low(product(odd, amount + 1), amount + 1)
    else:
        for power, sign in odd:
            shifted = row.truncate(amount + 1 - power).left_shift(power)
            row = row + shifted if sign > 0 else row - shifted
    row = fmpz_poly(row.coeffs()[amount % 2 :: 2])
    below = [power if power % 2 else power // 2 for power in below]
    above = [power // 2 for power in above if power % 2 == 0]
    amount //= 2
print(row[0])
