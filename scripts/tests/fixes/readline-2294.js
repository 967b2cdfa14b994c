const rl = require("readline").createInterface({ input: process.stdin });
const lines = [];
rl.on("line", (line) => lines.push(line)).on("close", () => {
  const [n, k] = lines[0].split(" ").map(Number);
  const coins = lines.slice(1, n + 1).map(Number);
  coins.sort((a, b) => a - b);
  const dp = new Array(k + 1).fill(Infinity);
  dp[0] = 0;
  for (let money = 1; money <= k; money++) {
    for (const coin of coins) {
      if (coin > money) break;
      dp[money] = Math.min(dp[money], dp[money - coin] + 1);
    }
  }
  console.log(dp[k] === Infinity ? -1 : dp[k]);
});
