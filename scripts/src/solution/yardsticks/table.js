// The plain table as a beginner writes it.
const [tables, kinds, asksFewest] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
for (let table = 0; table < tables; table++) {
  const cells = new Array(10001).fill(asksFewest ? Infinity : 0);
  cells[0] = asksFewest ? 0 : 1;
  for (let coin = 1; coin <= kinds; coin++) {
    for (let j = coin; j <= 10000; j++) {
      const below = cells[j - coin];
      cells[j] = asksFewest ? Math.min(cells[j], below + 1) : cells[j] + below;
    }
  }
  console.log(cells[10000]);
}
