"""The PortMaster port for aarch64 handhelds."""
