distribution: gymnasium
