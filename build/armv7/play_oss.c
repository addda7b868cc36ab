/* Plays standard input through OSS, as 16-bit stereo at 44100 Hz. */

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/soundcard.h>
#include <unistd.h>

int main(void) {
    int fragments = 4 << 16 | 12; /* four of 4096 bytes, which is under a tenth of a second */
    int format = AFMT_S16_LE, channels = 2, rate = 44100;
    int device = open("/dev/dsp", O_WRONLY);
    char samples[4096];
    ssize_t held = 0, more;

    if (device < 0) return 1;
    ioctl(device, SNDCTL_DSP_SETFRAGMENT, &fragments);
    ioctl(device, SNDCTL_DSP_SETFMT, &format);
    ioctl(device, SNDCTL_DSP_CHANNELS, &channels);
    ioctl(device, SNDCTL_DSP_SPEED, &rate);
    /* The device writes back what it chose. Samples of another kind would be noise. */
    if (format != AFMT_S16_LE || channels != 2 || rate != 44100) return 1;

    while ((more = read(STDIN_FILENO, samples + held, sizeof samples - held)) > 0) {
        held += more;
        if (held == sizeof samples) {
            if (write(device, samples, held) != held) return 1;
            held = 0;
        }
    }
    return 0;
}
