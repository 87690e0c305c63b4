// The yardstick for `bowling score --file`: a ten-pin scorer that trusts its input.
#include <stdio.h>

int main(int argc, char** argv) {
  char line[256];
  if (argc != 2 || !freopen(argv[1], "r", stdin)) return 2;
  while (fgets(line, sizeof line, stdin)) {
    int balls[256], count = 0, total = 0;
    for (const char* c = line; *c; ++c) {
      if (*c == 'X') {
        balls[count++] = 10;
      } else if (*c == '/') {
        balls[count] = 10 - balls[count - 1];
        ++count;
      } else if (*c == '-') {
        balls[count++] = 0;
      } else if (*c >= '0' && *c <= '9') {
        balls[count++] = *c - '0';
      }
    }
    for (int frame = 0, i = 0; frame < 10; ++frame) {
      total += balls[i] + balls[i + 1];
      if (balls[i] + balls[i + 1] >= 10) total += balls[i + 2];
      i += balls[i] == 10 ? 1 : 2;
    }
    printf("%d\n", total);
  }
  return 0;
}
