/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Preloaded into the game, this moves its calendar clock by the number of seconds in the file
 * $MAKE24_CLOCK_SHIFT. It leaves the monotonic clock alone and allocates nothing, so it is safe
 * beside AddressSanitizer. */

#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static time_t
read_shift (void)
{
  const char *path = getenv ("MAKE24_CLOCK_SHIFT");
  int fd = path != NULL ? open (path, O_RDONLY | O_CLOEXEC) : -1;
  char digits[32] = "";

  if (fd < 0 || read (fd, digits, sizeof digits - 1) <= 0)
    abort ();
  close (fd);
  return strtoll (digits, NULL, 10);
}

int
clock_gettime (clockid_t clock_id, struct timespec *tp)
{
  int result = (int) syscall (SYS_clock_gettime, clock_id, tp);

  if (result == 0 && clock_id == CLOCK_REALTIME)
    tp->tv_sec += read_shift ();
  return result;
}

int
gettimeofday (struct timeval *restrict tv, void *restrict tz)
{
  struct timespec now;

  clock_gettime (CLOCK_REALTIME, &now);
  *tv = (struct timeval){ now.tv_sec, now.tv_nsec / 1000 };
  return 0;
}
