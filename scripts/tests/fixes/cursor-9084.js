const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
let line = 0;
const T = Number(input[line++]);
const answers = [];
for (let t = 0; t < T; t++) {
  const n = Number(input[line++]);
  const coins = input[line++].split(" ").map(Number);
  const m = Number(input[line++]);
  const dp = Array(m + 1).fill(0);
  dp[0] = 1;
  coins.forEach((coin) => {
    for (let i = coin; i <= m; i++) dp[i] += dp[i - coin];
  });
  answers.push(dp[m]);
}
console.log(answers.join("\n"));
