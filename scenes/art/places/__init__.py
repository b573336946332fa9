"""The places of the road, its map and its ending, drawn in flat layered shapes."""
