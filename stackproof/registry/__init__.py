"""The last step: images that passed go to a registry, with what is known of them."""
