"""The ways to show the canvas: a texture, a window's surface and a Linux framebuffer."""
