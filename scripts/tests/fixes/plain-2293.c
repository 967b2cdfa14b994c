#include <stdio.h>

int main()
{
    int n, k, i, j;
    int value[100];
    unsigned way[10001] = {0};
    scanf("%d %d", &n, &k);
    for (i = 0; i < n; i++)
        scanf("%d", &value[i]);
    way[0] = 1;
    for (i = 0; i < n; i++)
        for (j = 1; j <= k; j++)
            if (j >= value[i])
                way[j] += way[j - value[i]];
    printf("%u", way[k]);
    return 0;
}
