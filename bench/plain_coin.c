// The yardstick for `scorebook coin`: a solution as one would hand it to the judge.
#include <stdio.h>

int main(int argc, char** argv) {
  int k, c, m, n;
  if (argc != 2 || !freopen(argv[1], "r", stdin) || scanf("%d %d", &k, &c) != 2) return 2;
  while (c-- > 0 && scanf("%d %d", &m, &n) == 2) {
    printf("%d\n", m == n || (m > n ? 2 * m - n <= k + 2 : 2 * n - m <= k + 1));
  }
  return 0;
}
