"""The hint of Poker Run, which works for any charms and house rule. See docs/run.md."""
