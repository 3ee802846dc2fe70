"""The side panel's Coach and Review tabs."""
