const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, k] = lines[0].split(" ").map(Number);
const dp = Array(k + 1).fill(Infinity);
dp[0] = 0;
for (let i = 1; i <= n; i++) {
  const coin = Number(lines[i]);
  for (let j = coin; j <= k; j++) dp[j] = Math.min(dp[j], dp[j - coin] + 1);
}
console.log(dp[k] === Infinity ? -1 : dp[k]);
