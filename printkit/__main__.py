from printkit.cli.app import launch

launch()
