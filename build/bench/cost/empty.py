"""The empty window that the game is compared with. It fills, scales and flips a canvas at 60 Hz.

Arguments: width, height, scale. On SIGTERM it prints the wall and CPU seconds of each frame.
"""

import sys
import time

import pygame


def main(width: int, height: int, scale: int) -> None:
    pygame.display.init()
    window = pygame.display.set_mode((width, height))
    canvas = pygame.Surface((width // scale, height // scale))
    clock = pygame.Clock()
    frames = []
    while True:
        wall, cpu = time.perf_counter(), time.thread_time()
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            break
        canvas.fill((20, 90, 50))
        pygame.transform.scale(canvas, (width, height), window)
        pygame.display.flip()
        frames.append([time.perf_counter() - wall, time.thread_time() - cpu])
        clock.tick(60)
    print(frames)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
