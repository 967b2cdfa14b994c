const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, k] = input[0].split(" ").map(Number);
const coins = input.slice(1).map(Number);
const dp = new Array(k + 1).fill(0);
dp[0] = 1;
for (const c of coins) {
  for (let j = c; j <= k; j++) {
    dp[j] += dp[j - c];
  }
}
console.log(dp[k]);
