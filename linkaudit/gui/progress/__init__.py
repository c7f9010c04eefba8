"""The "Did it work?" screen: linkability over time, and an older export against a newer one."""
