"""The covers and figures of rulebooks."""
