const [[T], [k], ...coins] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));
const dp = Array.from({ length: k + 1 }, () => new Array(T + 1).fill(0));
dp[0][0] = 1;
for (let i = 1; i <= k; i++) {
  const [p, n] = coins[i - 1];
  for (let j = 0; j <= T; j++) {
    for (let c = 0; c <= n && p * c <= j; c++) {
      dp[i][j] += dp[i - 1][j - p * c];
    }
  }
}
console.log(dp[k][T]);
