# Excerpts of public reports from RL projects, on which the rules were developed. Kinds are model-labelled,
# from each report's thread. Home folders and mirrors are renamed.
# `missed` marks those that are diagnosed otherwise.
- kind: unknown
  source: https://github.com/DLR-RM/stable-baselines3/issues/646
  log: |
    ~/anaconda3/envs/sb3/lib/python3.7/site-packages/stable_baselines3/common/base_class.py in _update_learning_rate(self, optimizers)
        296         # Log the current learning rate
    --> 297         self.logger.record("train/learning_rate", self.lr_schedule(self._curr
    AttributeError: 'NoneType' object has no attribute 'record'
- kind: unknown
  source: https://github.com/Emerge-Lab/gpudrive/issues/313
  log: |2
      File "/home/.conda/envs/gpudrive/lib/python3.11/site-packages/stable_baselines3/common/callbacks.py", line 123, in on_rollout_end
        self._on_rollout_end()
      File "/home/gpudrive/pygpudrive/env/base_env.py", line 267, in render
        return self.visualizer.getRender(
               ^^^^^^^^^^^^^^^
    AttributeError: 'GPUDriveTorchEnv' object has no attribute 'visualizer'
- kind: dependency-drift
  source: https://github.com/AI4Finance-Foundation/FinRL/issues/473
  log: |
    AttributeError: module 'stable_baselines3.common.logger' has no attribute 'record'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/dhcode-cpp/X-R1/issues/51
  log: |
    AttributeError: 'XGRPOTrainer' object has no attribute 'num_iterations'. Did you mean: 'num_generations'?
- kind: dependency-drift
  source: https://github.com/RLGC-Project/RLGC/issues/2
  log: |2
      File "trainIEEE39LoadSheddingAgent.py", line 87, in train
        model = deepq.models.mlp([256,256])
    AttributeError: module 'baselines.deepq.models' has no attribute 'mlp'
- kind: dependency-drift
  source: https://github.com/hubbs5/or-gym/pull/20
  log: |
    ImportError: cannot import name 'GoalEnv' from 'gym.core' ($USER/miniconda3/envs/or-gym/lib/python3.8/site-packages/gym/core.py)
- kind: dependency-drift
  source: https://github.com/SilviaSapora/evil/issues/1
  log: |2
      File "/home/user/My_Projects_Python/IRL/evil/evil/training/wrappers.py", line 136, in __init__
        env = envs.get_environment(env_name=env_name, backend=backend)
      File "/home/user/anaconda3/envs/evil/lib/python3.10/site-packages/brax/io/mjcf.py", line 346, in load_model
        link = jax.tree.map(lambda x: x[1:].copy(), link)
    AttributeError: module 'jax' has no attribute 'tree'
- kind: dependency-drift
  source: https://github.com/google/flax/issues/36
  log: |
    /usr/local/lib/python3.6/dist-packages/jax/core.py in __getattr__(self, name)
        364     try:
    --> 365       attr = getattr(self.aval, name)
        366     except KeyError:
        367       raise AttributeError(

    AttributeError: 'ShapedArray' object has no attribute '_trace'
- kind: unknown
  source: https://github.com/FFTAI/Wiki-GRx-Gym/issues/4
  log: |
    Traceback (most recent call last):
      File "./play.py", line 35, in <module>
        from legged_gym.envs import *
      File "/home/user/Research/GRx-Gym-mini/legged_gym/legged_gym/envs/__init__.py", line 41, in <module>
        from .grmini1t2.grmini1t2 import GRMini1T2
    ModuleNotFoundError: No module named 'legged_gym.envs.grmini1t2'
- kind: dependency-drift
  source: https://github.com/verl-project/verl/issues/245
  log: |
    ValueError: vllm version 0.6.3.post1 not supported. Currently supported versions are 0.3.1, 0.4.2, 0.5.4, 0.6.3 and 0.7.0+
- kind: dependency-drift
  source: https://github.com/huggingface/trl/issues/3304
  log: |2
      File "/usr/local/lib/python3.10/dist-packages/vllm/utils.py", line 1022, in inner
        return fn(*args, **kwargs)
      File "/usr/local/lib/python3.10/dist-packages/vllm/entrypoints/llm.py", line 212, in __init__
        engine_args = EngineArgs(
    TypeError: EngineArgs.__init__() got an unexpected keyword argument 'worker_extension_cls'
- kind: dependency-drift
  source: https://github.com/modelscope/ms-swift/issues/3268
  log: |2
     File "/home/work/.local/swift/trainers/rlhf_arguments.py", line 6, in <module>
        from trl import GRPOConfig as HfGRPOConfig
    ImportError: cannot import name 'GRPOConfig' from 'trl' (/home/work/.local/trl/__init__.py)
- kind: python-mismatch
  source: https://github.com/modelscope/ms-swift/issues/3268
  log: |
    ERROR: Package 'trl' requires a different Python: 3.8.17 not in '>=3.9'
- kind: dependency-drift
  source: https://github.com/verl-project/verl/issues/5690
  log: |
    cannot import name 'AutoModelForCausalLMWithValueHead' from 'trl'
- kind: missing-system-library
  source: https://github.com/openai/gym/issues/3250
  log: |2
      × python setup.py egg_info did not run successfully.
      │ exit code: 1
      ╰─> [33 lines of output]
          WARNING, No "Setup" File Exists, Running "buildconfig/config.py"
          Using UNIX configuration...
          /bin/sh: 1: sdl2-config: not found
- kind: no-display
  source: https://github.com/facebookresearch/habitat-sim/issues/288
  log: |
    I1009 20:20:52.853154 23838 WindowlessContext.cpp:99] [EGL] Detected 4 EGL devices
    F1009 20:20:52.853183 23838 WindowlessContext.cpp:113] Check failed: eglDevId < numDevices [EGL] Could not find an EGL device for CUDA device 0
- kind: no-display
  source: https://github.com/facebookresearch/habitat-sim/issues/1511
  log: |
    Platform::WindowlessEglApplication::tryCreateContext(): cannot get default EGL display: EGL_BAD_PARAMETER
    WindowlessContext: Unable to create windowless context
- kind: dependency-drift
  source: https://github.com/pat-coady/trpo/issues/20
  log: |
    gym.error.DeprecatedEnv: Env Reacher-v1 not found (valid versions include ['Reacher-v2'])
- kind: missing-data
  source: https://github.com/facebookresearch/habitat-lab/issues/1993
  log: |
    FileNotFoundError: [Errno 2] No such file or directory: 'data/hab3_bench_assets/episode_datasets/small_large.json.gz'
- kind: missing-data
  source: https://github.com/facebookresearch/habitat-lab/issues/252
  log: |2
        assert _dataset is not None, "Could not find dataset {}".format(id_dataset)
    AssertionError: Could not find dataset PointNav-v1
- kind: missing-data
  source: https://github.com/openai/gym/issues/2414
  log: |
    gym.error.Error: Unable to find game "Pong", did you import Pong with ale-import-roms?
- kind: unknown
  source: https://github.com/freqtrade/freqtrade/issues/10504
  log: |
    TypeError: PPO.__init__() got an unexpected keyword argument 'trainer_kwargs'
- kind: dependency-drift
  source: https://github.com/YachuJoshi/wolfenstein-rl/issues/11
  log: |2
      File "/home/wolfenstein-rl/rl/core/ppo.py", line 77, in __init__
        super().__init__(
    TypeError: BaseAlgorithm.__init__() got an unexpected keyword argument 'create_eval_env'
- kind: dependency-drift
  source: https://github.com/huggingface/trl/issues/353
  log: |
    File "llama/trl/examples/stack_llama/scripts/rl_training.py", line 74, in <module>
        config = PPOConfig(
    TypeError: PPOConfig.__init__() got an unexpected keyword argument 'early_stopping'
- kind: dependency-drift
  source: https://github.com/openai/baselines/issues/1205
  log: |2
      File "C:\Users\user\Desktop\adaptive-transformers-in-rl-master\Model\atari_wrapper2.py", line 205, in reset
        ob = self.env.reset()
      File "D:\app\Anaconda\envs\gym_env\lib\site-packages\gym\core.py", line 379, in reset
        obs, info = self.env.reset(**kwargs)
    ValueError: too many values to unpack (expected 2)
- kind: dependency-drift
  source: https://github.com/higgsfield/RL-Adventure/issues/35
  log: |
    ---> [14] next_state, reward, done, _ = env.step(action)
         [15] replay_buffer.push(state, action, reward, next_state, done)
         [17] state = next_state

    ValueError: too many values to unpack (expected 4)
- kind: dependency-drift
  source: https://github.com/philtabor/Youtube-Code-Repository/issues/54
  log: |2
      File "/home/../aichess/engines/dddqn.py", line 22, in store_transition
        self.state_memory[index] = state
    ValueError: setting an array element with a sequence. The requested array would exceed the maximum number of dimension of 1.
- kind: missing-package
  source: https://github.com/MyoHub/myosuite/issues/16
  log: |2
      File "/home/user/Demo/github/myosuite/docs/source/tutorials/03_Analyse_movements.py", line 12, in <module>
        pi = pickle.load(open(policy, 'rb'))
    ModuleNotFoundError: No module named 'mjrl'
- kind: unknown
  source: https://github.com/AgrawalAmey/rl-car/issues/1
  log: |2
      File "/Users/user/Desktop/rl-car-master/rl_car/proximity_sensor/env.py", line 9, in <module>
        from rl_bot.vrep import vrep
    ModuleNotFoundError: No module named 'rl_bot'
- kind: missing-package
  source: https://github.com/tensorflow/agents/issues/695
  log: |2
      File "2main_tf.py", line 24, in <module>
        import reverb
    ModuleNotFoundError: No module named 'reverb'
- kind: dependency-drift
  source: https://github.com/google-deepmind/reverb/issues/109
  log: |2
      File "/lustre/hpc/local/user/anaconda3/envs/agents/lib/python3.9/site-packages/reverb/pybind.py", line 4, in <module>
        from .libpybind import *
    ImportError: /lustre/hpc/local/user/anaconda3/envs/agents/lib/python3.9/site-packages/reverb/libpybind.so: undefined symbol: _ZN4absl12lts_2022062320raw_logging_internal21internal_log_functionB5cxx11E
- kind: dependency-drift
  source: https://github.com/HumanCompatibleAI/seals/issues/79
  log: |
    ValueError: XML Error: Schema violation: unrecognized attribute: 'collision'
- kind: dependency-drift
  source: https://github.com/HansZ8/RoboJuDo/issues/37
  log: |
    AttributeError: 'mujoco._structs.MjvGeom' object has no attribute 'texid'
- kind: missing-system-library
  source: https://github.com/cts198859/deeprl_signal_control/issues/20
  log: |2
      File "/home/user/deeprl_signal_control-master/envs/env.py", line 288, in _init_sim
        subprocess.Popen(command)
      File "/home/user/anaconda3/lib/python3.6/subprocess.py", line 1344, in _execute_child
        raise child_exception_type(errno_num, err_msg, err_filename)
    FileNotFoundError: [Errno 2] No such file or directory: 'sumoD': 'sumoD'
- kind: unknown-user
  source: https://github.com/vectorize-io/hindsight/pull/3934
  log: |
    File "/usr/local/lib/python3.11/getpass.py", line 169, in getuser
      return pwd.getpwuid(os.getuid())[0]
    KeyError: 'getpwuid(): uid not found: 1042'
- kind: unknown
  source: https://github.com/lblankl/Short-RL/issues/1
  log: |2
      File "Short-RL-main/Logic-RL/verl/utils/reward_score/kk_shortrl.py", line 156, in __init__
        index = data.non_tensor_batch['uid']
    KeyError: 'uid'
- kind: unknown
  source: https://github.com/uoe-agents/epymarl/issues/45
  log: |
    sacred.utils.ConfigAddedError: Added new config entry that is not used anywhere
    Conflicting configuration values:
    env_args.key=SMAC:2s3z
- kind: unknown
  source: https://github.com/ray-project/ray/issues/32985
  log: |2
      File "/opt/conda/lib/python3.10/site-packages/ray/rllib/algorithms/dt/dt_torch_model.py", line 176, in get_prediction
        obs_embeds = obs_embeds + timestep_embeds
    RuntimeError: The size of tensor a (3) must match the size of tensor b (200) at non-singleton dimension 1
- kind: unknown
  source: https://github.com/Farama-Foundation/D4RL/pull/104
  log: |
    File "foo.py", line 111, in get_dataset
        for traj in d_iter:
    File "/home/user/.conda/envs/d4rl/lib/python3.7/site-packages/d4rl/__init__.py", line 175, in sequence_dataset
        data_[k].append(dataset[k][i])
    IndexError: invalid index to scalar variable.
- kind: unknown
  source: https://github.com/ray-project/ray/issues/16720
  log: |
    gym.error.Error: Attempted to look up malformed environment ID: b'7/site-packages/ray/rllib/d4rl'. (Currently all IDs must be of the form ^(?:[\w:-]+\/)?([\w:.-]+)-v(\d+)$.)
- kind: unknown
  source: https://github.com/Junxix/S2I/issues/2
  log: |2
      File "/home/ubuntu/diffusion_policy/diffusion_policy/common/replay_buffer.py", line 416, in __getitem__
        return self.data[key]
      File "/home/ubuntu/miniconda3/envs/robodiff/lib/python3.9/site-packages/zarr/hierarchy.py", line 429, in __getitem__
        raise KeyError(item)
    KeyError: 'marks'
- kind: unknown
  source: https://github.com/MichalBortkiewicz/JaxGCRL/pull/59
  log: |
    Gym has been unmaintained since 2022 and does not support NumPy 2.0 amongst other critical functionality.
    Please upgrade to Gymnasium, the maintained drop-in replacement of Gym, or contact the authors of your software and request that they upgrade.
    ╭─ Required options ──────────────────────╮
    │ Missing from JaxGCRL/.venv/bin/jaxgcrl: │
- kind: unknown
  source: https://github.com/hill-a/stable-baselines/issues/517
  log: |
    AttributeError: 'NoneType' object has no attribute 'shape'
- kind: unknown
  source: https://github.com/DLR-RM/stable-baselines3/issues/960
  log: |2
      File "/Users/xxx/opt/anaconda3/lib/python3.9/site-packages/stable_baselines3/common/vec_env/dummy_vec_env.py", line 92, in _save_obs
        self.buf_obs[key][env_idx] = obs
    ValueError: could not broadcast input array from shape (7860,) into shape (291,)
- kind: unknown
  source: https://github.com/danijar/dreamerv2/issues/31
  log: |
    Traceback (most recent call last):
      File "dreamerv2/train.py", line 196, in <module>
        main()
      File "dreamerv2/train.py", line 37, in main
        config = config.update(configs[name])
    KeyError: 'dmc'
- kind: unknown
  source: https://github.com/Unity-Technologies/ml-agents/issues/1273
  log: |
    Traceback (most recent call last):
      File "ml-agents-master\ml-agents\mlagents\trainers\learn.py", line 10, in <module>
        from .trainer_controller import TrainerController
    ModuleNotFoundError: No module named '__main__.trainer_controller'; '__main__' is not a package
- kind: unknown
  source: https://github.com/devindeng94/smac-hard/issues/1
  log: |
    cannot import name 'MultiAgentEnv' from 'smac_hard.env'
- kind: unknown
  source: https://github.com/unitreerobotics/unitree_rl_lab/issues/24
  log: |2
      File "/home/user/env_isaaclab/lib/python3.10/site-packages/rsl_rl/modules/actor_critic.py", line 124, in act
        return self.distribution.sample()
      File "/home/user/env_isaaclab/lib/python3.10/site-packages/torch/distributions/normal.py", line 73, in sample
        return torch.normal(self.loc.expand(shape), self.scale.expand(shape))
    RuntimeError: normal expects all elements of std >= 0.0
- kind: missing-package
  source: https://github.com/MarkFzp/act-plus-plus/issues/60
  log: |2
      File "/home/user/hjx/aloha/mobile-aloha_multi-sensor/act-plus-plus/policy.py", line 11, in <module>
        from robomimic.models.base_nets import ResNet18Conv, SpatialSoftmax
    ModuleNotFoundError: No module named 'robomimic'
- kind: dependency-drift
  source: https://github.com/MarkFzp/act-plus-plus/issues/2
  log: |
    ROBOMIMIC WARNING(
        No private macro file found!
        It is recommended to use a private macro file
    )
    Traceback (most recent call last):
      File "imitate_episodes.py", line 20, in <module>
        from policy import ACTPolicy, CNNMLPPolicy, DiffusionPolicy
      File "/Users/user/GIT/GitHub/Robotic_projs/act-plus-plus/policy.py", line 12, in <module>
        from robomimic.algo.diffusion_policy import replace_bn_with_gn, ConditionalUnet1D
    ModuleNotFoundError: No module named 'robomimic.algo.diffusion_policy'
- kind: dependency-drift
  source: https://github.com/ARISE-Initiative/robomimic/issues/198
  log: |
    RuntimeError: Failed to import diffusers.models.unets.unet_2d_condition because of the following error (look up to see its traceback):
    module 'torch' has no attribute 'float8_e4m3fn'
- kind: dependency-drift
  source: https://github.com/ARISE-Initiative/robomimic/issues/206
  log: |
    AssertionError: OSC_POSE controller is specified, but not imported or loaded
- kind: missing-package
  source: https://github.com/huggingface/leLab/issues/55
  log: |
    ImportError: 'diffusers' is required but not installed
- kind: dependency-drift
  missed: unknown
  source: https://github.com/ShaneFlandermeyer/bmpc-jax/issues/1
  log: |
    Traceback (most recent call last):
      File "/home/user/Code/bmpc-jax/bmpc_jax/train.py", line 74, in train
        env = vector_env_cls(
      File "/home/user/miniconda3/envs/bmpc-jax/lib/python3.9/site-packages/gymnasium/vector/async_vector_env.py", line 158, in __init__
        self.metadata["autoreset_mode"] = self.autoreset_mode
    TypeError: 'NoneType' object does not support item assignment
- kind: dependency-drift
  missed: unknown
  source: https://github.com/Kautenja/playing-mario-with-deep-reinforcement-learning/issues/35
  log: |
    _self._did_step(done)
    TypeError: _did_step() takes 1 positional argument but 2 were given.
- kind: missing-package
  source: https://github.com/hsiehjackson/Deep-Reinforcement-Learning-on-Atari-Games/issues/14
  log: |
    Deep-Reinforcement-Learning-on-Atari-Games-master/mario_env.py", line 15, in <module>
        from nes_py.wrappers import BinarySpaceToDiscreteSpaceEnv
    ModuleNotFoundError: No module named 'nes_py'
- kind: cuda-library-missing
  source: https://github.com/openai/baselines/issues/1023
  log: |
    ImportError: Could not find 'cudart64_100.dll'.
- kind: dependency-drift
  source: https://github.com/AI4Finance-Foundation/FinRL/issues/679
  log: |
    [/usr/local/lib/python3.7/dist-packages/finrl/agents/elegantrl/models.py](https://localhost:8080/#) in get_model(self, model_name, model_kwargs)
         61         if model_name not in MODELS:
         62             raise NotImplementedError("NotImplementedError")
    ---> 63         model = Arguments(agent=agent, env=env)
         64         model.if_off_policy = model_name in OFF_POLICY_MODELS
         65         if model_kwargs is not None:

    TypeError: __init__() got an unexpected keyword argument 'agent'
- kind: dependency-drift
  source: https://github.com/AI4Finance-Foundation/FinRL/issues/508
  log: |
    ModuleNotFoundError: No module named 'elegantrl.config'
- kind: missing-package
  source: https://github.com/openai/doom-py/issues/9
  log: |
    Traceback (most recent call last):
      File "C:/Users/user/PycharmProjects/Q_learning/venv/Scripts/Code.py", line 3, in <module>
        import vizdoom
    ImportError: No module named 'vizdoom'
- kind: dependency-drift
  source: https://github.com/openai/gym/issues/949
  log: |
    from doom_py.vizdoom import *
    ImportError: /home/user/package/doom-py/doom_py/vizdoom.so: undefined symbol: _ZN5boost6python6detail11init_moduleEPKcPFvvE
- kind: missing-system-library
  source: https://github.com/stanfordnmbl/osim-rl/issues/14
  log: |2
      File "/home/ubuntu/anaconda2/envs/opensim-rl/lib/python2.7/site-packages/opensim/simbody.py", line 24, in swig_import_helper
        _mod = imp.load_module('_simbody', fp, pathname, description)
    ImportError: libquadmath.so.0: cannot open shared object file: No such file or directory
- kind: missing-system-library
  source: https://github.com/stepjam/PyRep/issues/81
  log: |
    ImportError: libcoppeliaSim.so.1: cannot open shared object file: No such file or directory
- kind: missing-system-library
  source: https://github.com/kengz/SLM-Lab/issues/491
  log: |2
         from roboschool  import cpp_household   as cpp_household
    ImportError: libpcre16.so.3: cannot open shared object file: No such file or directory
- kind: missing-system-library
  source: https://github.com/GuanxingLu/ManiGaussian/issues/2
  log: |
    libGL error: MESA-LOADER: failed to open swrast: /usr/lib/dri/swrast_dri.so: cannot open shared object file: No such file or directory
- kind: dependency-drift
  source: https://github.com/stanfordnmbl/osim-rl/issues/15
  log: |
    >>> from osim.env import RunEnv
    Traceback (most recent call last):
      File "<stdin>", line 1, in <module>
    ImportError: cannot import name RunEnv
- kind: no-display
  source: https://github.com/openai/gym/issues/1852
  log: |
    /usr/local/lib/python3.6/dist-packages/pyglet/canvas/xlib.py in __init__(self, name, x_screen)
        121         self._display = xlib.XOpenDisplay(name)
        122         if not self._display:
    --> 123             raise NoSuchDisplayException('Cannot connect to "%s"' % name)
- kind: no-display
  source: https://github.com/openai/gym/issues/3032
  log: |
    error: No available video device
- kind: no-display
  source: https://github.com/learnsyslab/gym-pybullet-drones/issues/28
  log: |
    Cannot connect to X server
- kind: no-display
  source: https://github.com/openai/gym/issues/2560
  log: |
    AttributeError        Traceback (most recent call last)
    /usr/local/lib/python3.7/dist-packages/pyglet/__init__.py in __getattr__(self, name)
        328         try:
    --> 329             return getattr(self._module, name)
        330         except AttributeError:

    AttributeError: 'NoneType' object has no attribute 'key'

    During handling of the above exception, another exception occurred:

    NoSuchDisplayException                    Traceback (most recent call last)
    11 frames
    NoSuchDisplayException: Cannot connect to "None"
- kind: gpu-out-of-memory
  missed: unknown
  source: https://github.com/leggedrobotics/legged_gym/issues/64
  log: |
    /buildAgent/work/99bede84aa0a52c2/source/gpusolver/src/PxgTGSCudaSolverCore.cpp (1784) : internal error : GPU propagate solver bodies average velocities fail to launch kernel!!
    /buildAgent/work/99bede84aa0a52c2/source/physx/src/NpScene.cpp (3509) : internal error : PhysX Internal CUDA error. Simulation can not continue!
    [Error] [carb.gym.plugin] Gym cuda error: an illegal memory access was encountered: ../../../source/plugins/carb/gym/impl/Gym/GymPhysX.cpp: 1459
- kind: gpu-not-exposed
  source: https://github.com/unitreerobotics/unitree_rl_gym/issues/48
  log: |
    *** Warning: failed to preload CUDA lib
    *** Warning: failed to preload PhysX libs
    Not connected to PVD
    /buildAgent/work/99bede84aa0a52c2/source/physx/src/gpu/PxPhysXGpuModuleLoader.cpp (148) : internal error : libcuda.so!

    [Warning] [carb.gym.plugin] Failed to create a PhysX CUDA Context Manager. Falling back to CPU.
- kind: gpu-arch-unsupported
  source: https://github.com/leggedrobotics/legged_gym/issues/57
  log: |
    RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)
- kind: missing-data
  source: https://github.com/i2rt-robotics/i2rt/issues/28
  log: |
    ValueError: Mesh package://assets/link_6_collision.stl could not be found.
- kind: missing-data
  source: https://github.com/robocasa/robocasa/issues/184
  log: |
    No such file or directory:robocasa/models/assets/fixtures/windows/Window051/model.xml
- kind: unknown-user
  source: https://github.com/reinforcement-learning-kr/pg_travel/issues/16
  log: |
    /usr/local/lib/python3.5/dist-packages/lockfile/linklockfile.py in acquire(self, timeout)
         18         try:
    ---> 19             open(self.unique_name, "wb").close()
         20         except IOError:

    PermissionError: [Errno 13] Permission denied: '/usr/local/lib/python3.5/dist-packages/mujoco_py-1.50.1.59-py3.5.egg/mujoco_py/generated/user-60572700.8099-2917094554558463988'
- kind: python-mismatch
  source: https://github.com/openai/baselines/issues/790
  log: |2
      File "/usr/local/Cellar/python@2/2.7.15_1/Frameworks/Python.framework/Versions/2.7/lib/python2.7/runpy.py", line 72, in _run_code
        exec code in run_globals
      File "baselines/common/dataset.py", line 50
        def iterbatches(arrays, *, num_batches=None, batch_size=None, shuffle=True, include_final_partial_batch=True):
                                 ^
    SyntaxError: invalid syntax
- kind: python-mismatch
  source: https://github.com/openai/baselines/issues/166
  log: |2
      File "/usr/lib/python3.4/runpy.py", line 85, in _run_code
        exec(code, run_globals)
      File "/home/user/Documents/openai_gym/baselines/baselines/ddpg/ddpg.py", line 343
        stats = {**stats, **self.param_noise.get_stats()}
                  ^
    SyntaxError: invalid syntax
- kind: python-mismatch
  source: https://github.com/hill-a/stable-baselines/issues/99
  log: |2
          File "stable_baselines/a2c/a2c.py", line 7, in <module>
            from stable_baselines import logger
          File "stable_baselines/logger.py", line 300
            def log(*args, level=INFO):
                               ^
        SyntaxError: invalid syntax
- kind: python-mismatch
  source: https://github.com/openai/baselines/issues/3
  log: |2
      File "build/bdist.linux-x86_64/egg/baselines/deepq/simple.py", line 10, in <module>
      File "/usr/local/lib/python2.7/dist-packages/baselines-0.1.0-py2.7.egg/baselines/logger.py", line 139
        def log(*args, level=INFO):
                           ^
    SyntaxError: invalid syntax
- kind: dependency-conflict
  source: https://github.com/mail-ecnu/VMAgent/issues/12
  log: |
    error: gym 0.10.9 is installed but gym[atari,classic_control]>=0.11 is required by {'stable-baselines'}
- kind: dependency-drift
  missed: unknown
  source: https://github.com/piteren/pypoks/issues/12
  log: |
    ImportError: cannot import name 'reinforced_cross_entropy' from 'torchness.base_elements'
- kind: dependency-drift
  source: https://github.com/edbeeching/godot_rl_agents/issues/213
  log: |
    ImportError: cannot import name 'spaces' from 'gymnasium.vector.utils'
- kind: dependency-drift
  source: https://github.com/XuanChen-xc/RLbreaker/issues/1
  log: |2
      File "/home/user/seu/RLbreaker/a2c_ppo_acktr/envs.py", line 9, in <module>
        from stable_baselines3.common.vec_env.util import (
    ImportError: cannot import name 'copy_obs_dict' from 'stable_baselines3.common.vec_env.util' (/home/user/anaconda3/envs/LLM/lib/python3.8/site-packages/stable_baselines3/common/vec_env/util.py)
- kind: dependency-drift
  source: https://github.com/tensorforce/tensorforce/issues/411
  log: |2
      File "<ipython-input-2-e85ef226f1e8>", line 1, in <module>
        from tensorforce import Configuration

    ImportError: cannot import name 'Configuration'
- kind: dependency-drift
  source: https://github.com/btx0424/OmniDrones/issues/28
  log: |
    ImportError: cannot import name '_replace_last' from 'torchrl.envs.utils'
- kind: dependency-drift
  source: https://github.com/nemanja-m/super-mario-agent/pull/4
  log: |
    from nes_py.wrappers import BinarySpaceToDiscreteSpaceEnv
    ImportError: cannot import name 'BinarySpaceToDiscreteSpaceEnv'
- kind: numpy-removed-alias
  source: https://github.com/crond-jaist/AutoPentest-DRL/issues/11
  log: |
    module 'numpy' has no attribute 'float'
- kind: dependency-drift
  source: https://github.com/Farama-Foundation/MO-Gymnasium/issues/125
  log: |
    OverflowError: Python integer 1024 out of bounds for uint8
- kind: no-display
  source: https://github.com/CoppeliaRobotics/docker-image-coppeliasim/issues/1
  log: |
    qt.qpa.plugin: Could not find the Qt platform plugin "xcb" in ""
- kind: missing-package
  source: https://github.com/benellis3/mappo/issues/6
  log: |
    pygame 2.5.2 (SDL 2.28.2, Python 3.8.12)
    No module named 'smac'
    name 'StarCraft2CustomEnv' is not defined
- kind: dependency-drift
  source: https://github.com/araffin/learning-to-drive-in-5-minutes/issues/28
  log: |2
      File "train.py", line 19, in <module>
        from stable_baselines.ppo2.ppo2 import constfn
    ImportError: cannot import name 'constfn'
- kind: unknown
  source: https://github.com/DLR-RM/stable-baselines3/issues/1741
  log: |
    ERROR: Could not find a version that satisfies the requirement stable-baseline3[extra] (from versions: none)
    ERROR: No matching distribution found for stable-baseline3[extra]
- kind: dependency-drift
  source: https://github.com/DLR-RM/stable-baselines3/issues/1619
  log: |2
          error in gym setup command: 'extras_require' must be a dictionary whose values are strings or lists of strings containing valid project/version requirement specifiers.
- kind: dependency-drift
  source: https://github.com/apax-hub/apax/issues/387
  log: |
    AttributeError: 'EvalTrace' object has no attribute 'level'
- kind: dependency-drift
  source: https://github.com/rail-berkeley/bridge_data_v2/issues/2
  log: |
    ArraySharded = jax.interpreters.pxla.ShardedDeviceArray
    AttributeError: module 'jax.interpreters.pxla' has no attribute 'ShardedDeviceArray'
- kind: dependency-drift
  source: https://github.com/google/brax/issues/219
  log: |
    AttributeError: module 'jax' has no attribute 'tree_multimap'
- kind: dependency-drift
  source: https://github.com/google/brax/issues/187
  log: |
    'jaxlib.xla_extension' has no attribute 'CpuDevice'
- kind: dependency-drift
  source: https://github.com/pytorch/rl/issues/1797
  log: |
    ImportError: cannot import name 'MemoryMappedTensor' from 'tensordict'
- kind: dependency-drift
  source: https://github.com/Zhefan-Xu/NavRL/issues/99
  log: |
    ImportError: cannot import name 'ForkingPickler' from 'torch.multiprocessing.reductions'
- kind: dependency-drift
  source: https://github.com/ai4co/rl4co/issues/229
  log: |
    ImportError: cannot import name 'interaction_mode' from 'tensordict.nn.probabilistic' (path/to/python3.11/site-packages/tensordict/nn/probabilistic.py)
- kind: dependency-drift
  missed: unknown
  source: https://github.com/Acellera/acegen-open/issues/52
  log: |
    RuntimeError: tensor shape is incompatible with dest shape, got: tensor.shape=torch.Size([128]), dest=torch.Size([3, 512])
- kind: dependency-drift
  source: https://github.com/proroklab/ControllingBehavioralDiversity/issues/2
  log: |
    cannot import name 'MemmapTensor' from 'tensordict.memmap'
- kind: missing-package
  source: https://github.com/pytorch/tutorials/issues/3450
  log: |
    ModuleNotFoundError: No module named 'tensordict'
- kind: dependency-drift
  source: https://github.com/pytorch/tutorials/issues/2077
  log: |
    TypeError: __init__() got an unexpected keyword argument 'new_step_api'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/spencerfolk/rotorpy/issues/11
  log: |2
        observation, info = env.reset(initial_state='random')
    TypeError: OrderEnforcing.reset() got an unexpected keyword argument 'initial_state'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/rubenrtorrado/GVGAI_GYM/issues/12
  log: |2
      File "/home/user/rozen_proj/GVGAI_GYM/gym_gvgai/envs/gvgai_env.py", line 45, in __init__
        self.observation_space = spaces.Box(low=0, high=255, shape=self.img.shape, dtype=np.uint8)
    TypeError: __init__() got an unexpected keyword argument 'dtype'
- kind: dependency-drift
  source: https://github.com/openai/gym/issues/445
  log: |2
      File "/usr/local/lib/python3.5/site-packages/gym/envs/registration.py", line 118, in register
        self.env_specs[id] = EnvSpec(id, **kwargs)
    TypeError: __init__() got an unexpected keyword argument 'timestep_limit'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/thu-ml/tianshou/issues/926
  log: |2
      File "examples/run_gail.py", line 98, in test_gail
        train_envs = SubprocVectorEnv(
      File "/home/user/miniconda3/envs/adroit_gail/lib/python3.8/site-packages/tianshou/env/venvs.py", line 459, in __init__
        super().__init__(env_fns, worker_fn, **kwargs)
    TypeError: __init__() got an unexpected keyword argument 'norm_obs'
- kind: dependency-drift
  source: https://github.com/vwxyzjn/cleanrl/issues/545
  log: |
    KeyError: 'final_observation'
- kind: dependency-drift
  source: https://github.com/vwxyzjn/cleanrl/issues/280
  log: |
    AssertionError: `info` dtype is <class 'list'> while supported dtype is `dict`. This may be due to usage of other wrappers in the wrong order.
- kind: dependency-drift
  source: https://github.com/Bam4d/Griddly/issues/212
  log: |
    File "/Users/user/Library/Caches/pypoetry/virtualenvs/narca-622vlgQS-py3.10/lib/python3.10/site-packages/gym/envs/registration.py", line 625, in make
        render_modes = env_creator.metadata["render_modes"]
    KeyError: 'render_modes'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/vwxyzjn/cleanrl/issues/364
  log: |2
      File "/home/user/anaconda3_2022/envs/cleanrl/lib/python3.9/site-packages/stable_baselines3/common/buffers.py", line 266, in add
        self.timeouts[self.pos] = np.array([info.get("TimeLimit.truncated", False) for info in infos])
    ValueError: could not broadcast input array from shape (0,) into shape (1,)
- kind: missing-system-library
  source: https://github.com/google-deepmind/acme/issues/65
  log: |2
        import tensorflow as _tf; from .libpybind import *; del _tf
    ImportError: libpython3.7m.so.1.0: cannot open shared object file: No such file or directory
- kind: dependency-drift
  source: https://github.com/tensorflow/agents/issues/937
  log: |
    ImportError: Attempted to load a reverb dynamic library, but it could not find the required symbols inside of TensorFlow.
- kind: missing-data
  source: https://github.com/Farama-Foundation/D4RL/issues/56
  log: |
    OSError: File ~/anaconda3/envs/myenv/lib/python3.8/site-packages/d4rl/hand_manipulation_suite/assets/DAPG_pen.xml does not exist
- kind: missing-package
  source: https://github.com/Farama-Foundation/D4RL/issues/163
  log: |
    gym.error.NameNotFound: Environment maze2d-umaze doesn't exist.
- kind: missing-package
  source: https://github.com/kzl/decision-transformer/issues/44
  log: |2
        raise error.UnregisteredEnv('No registered env with id: {}'.format(id))
    gym.error.UnregisteredEnv: No registered env with id: halfcheetah-medium-v2
- kind: unknown
  source: https://github.com/kevslinger/DTQN/issues/5
  log: |
    WARNING: ``mini_hack`` is not installed. This means you cannot run an experiment with any of the MH- domains.
    Loading using gym.make
    Environment with id D not found.
    Loading using YAML
    Traceback (most recent call last):
      File "/...../DTQN-main/utils/env_processing.py", line 34, in make_env
        env = gym.make(id_or_path)
    gym.error.NameNotFound: Environment D doesn't exist.
- kind: dependency-conflict
  source: https://github.com/robocasa/robocasa/issues/146
  log: |
    robosuite 1.5.1 requires mujoco>=3.3.0, but you have mujoco 3.2.6 which is incompatible.
- kind: dependency-drift
  source: https://github.com/openvla/openvla/issues/163
  log: |
    ModuleNotFoundError: No module named 'robosuite.environments.manipulation.single_arm_env'
- kind: numpy-abi
  source: https://github.com/ARISE-Initiative/robosuite/issues/293
  log: |
    ValueError: numpy.ndarray size changed, may indicate binary incompatibility.
- kind: unknown
  source: https://github.com/AI4Finance-Foundation/ElegantRL/issues/322
  log: |2
      File "/home/user/rl/ElegantRL/elegantrl/envs/IsaacGym.py", line 5, in <module>
        from elegantrl.envs.isaac_tasks import isaacgym_task_map
    ModuleNotFoundError: No module named 'elegantrl.envs.isaac_tasks'
- kind: dependency-drift
  source: https://github.com/isaac-sim/OmniIsaacGymEnvs/issues/179
  log: |2
      File "/home/user/OmniIsaacGymEnvs/omniisaacgymenvs/envs/vec_env_rlgames.py", line 34, in <module>
        from omni.isaac.gym.vec_env import VecEnvBase
    ModuleNotFoundError: No module named 'omni.isaac.gym'
- kind: unknown
  source: https://github.com/jaykorea/Isaac-RL-Two-wheel-Legged-Bot/issues/21
  log: |2
        from scripts.co_rl.core.runners import OffPolicyRunner
    ModuleNotFoundError: No module named 'scripts'
- kind: dependency-drift
  source: https://github.com/isaac-sim/IsaacLab/issues/1847
  log: |2
      File "/home/user/isaaclab_v200/IsaacLab/scripts/reinforcement_learning/rsl_rl/train.py", line 129, in main
        runner = OnPolicyRunner(env, agent_cfg.to_dict(), log_dir=log_dir, device=agent_cfg.device)
      File "/home/user/anaconda3/envs/rcar2025_env/lib/python3.10/site-packages/rsl_rl/runners/on_policy_runner.py", line 44, in __init__
        if self.alg_cfg["rnd_cfg"] is not None:
    KeyError: 'rnd_cfg'
- kind: dependency-drift
  source: https://github.com/RoboCubPilot/g1_deploy_mujoco/issues/6
  log: |2
      File "/home/user/anaconda3/envs/issac/lib/python3.11/site-packages/rsl_rl/runners/on_policy_runner.py", line 50, in __init__
        self.cfg["obs_groups"] = resolve_obs_groups(obs, self.cfg["obs_groups"], default_sets)
    KeyError: 'obs_groups'
- kind: dependency-conflict
  source: https://github.com/leggedrobotics/rsl_rl/issues/57
  log: |
    29.58 ERROR: Could not find a version that satisfies the requirement rsl-rl (unavailable) (from isaaclab-rl[all]) (from versions: none)
    29.58 ERROR: No matching distribution found for rsl-rl (unavailable)
- kind: unknown
  source: https://github.com/isaac-sim/IsaacLab/issues/687
  log: |
    ValueError: Reference at 'refs/heads/master' does not exist.
- kind: dependency-drift
  source: https://github.com/Hellod035/LeggedLab/issues/15
  log: |
    ImportError: cannot import name 'RslRlRndCfg' from 'isaaclab_rl.rsl_rl' (/workspace/isaaclab/source/isaaclab_rl/isaaclab_rl/rsl_rl/__init__.py)
- kind: dependency-drift
  source: https://github.com/Unity-Technologies/ml-agents/issues/683
  log: |
    UnityEnvironmentException: The API number is not compatible between Unity and python. Python API : API-3, Unity API : API-2.
- kind: dependency-drift
  source: https://github.com/Unity-Technologies/ml-agents/issues/2749
  log: |2
      File "/Library/Frameworks/Python.framework/Versions/3.6/lib/python3.6/site-packages/mlagents/envs/environment.py", line 13, in <module>
        from .communicator_objects import UnityRLInput, UnityRLOutput, AgentActionProto, \
    ImportError: cannot import name 'UnityRLInput'
- kind: dependency-drift
  source: https://github.com/Kinds-of-Intelligence-CFI/animal-ai/issues/22
  log: |
    mlagents_envs.exception.UnityEnvironmentException: The communication API version is not compatible between Unity and python. Python API: 0.15.0, Unity API: 1.5.0.
- kind: dependency-drift
  source: https://github.com/verl-project/verl/issues/649
  log: |
    (main_task pid=181638)   File "/root/miniconda3/envs/verl/lib/python3.12/site-packages/vllm/config.py", line 1764, in _get_and_verify_max_len
    (main_task pid=181638)     assert "factor" in rope_scaling
    (main_task pid=181638)            ^^^^^^^^^^^^^^^^^^^^^^^^
    (main_task pid=181638) AssertionError
- kind: dependency-drift
  source: https://github.com/huggingface/trl/issues/3983
  log: |
    AttributeError: 'GRPOTrainer' object has no attribute 'current_gradient_accumulation_steps'
- kind: unknown
  source: https://github.com/huggingface/trl/issues/3257
  log: |
    [rank2]:   File "/mnt/grpo/workflow.py", line 81, in run_grpo
    [rank2]:     grpotrainer = GRPOTrainer(
    [rank2]:   File "/opt/conda/lib/python3.11/site-packages/trl/trainer/grpo_trainer.py", line 406, in __init__
    [rank2]:     model.warnings_issued["estimate_tokens"] = True
    [rank2]:   File "/opt/conda/lib/python3.11/site-packages/torch/nn/modules/module.py", line 1931, in __getattr__
    [rank2]:     raise AttributeError(
    [rank2]: AttributeError: 'AutoModelForCausalLMWithValueHead' object has no attribute 'warnings_issued'
- kind: dependency-drift
  source: https://github.com/lansinuote/Simple_LLM_DPO/issues/1
  log: |
    AttributeError: 'TrainingArguments' object has no attribute 'model_init_kwargs'
- kind: dependency-drift
  source: https://github.com/shibing624/MedicalGPT/issues/444
  log: |
    /trl/trainer/grpo_trainer.py", line 269, in __init__
    [rank0]:     super().__init__(
    [rank0]: TypeError: Trainer.__init__() got an unexpected keyword argument 'processing_class'
- kind: dependency-drift
  source: https://github.com/huggingface/trl/issues/2292
  log: |
    AttributeError: 'generator' object has no attribute 'generate'
- kind: dependency-drift
  source: https://github.com/dhcode-cpp/X-R1/issues/72
  log: |
    [rank0]:   File "/home/user/X-R1_grpo/src/x_r1/x_grpo_trainer.py", line 296, in __init__
    [rank0]: AttributeError: 'GRPOConfig' object has no attribute 'num_iterations'. Did you mean: 'num_generations'?
- kind: dependency-drift
  source: https://github.com/dongyh20/Insight-V/issues/6
  log: |
    DPOTrainer.__init__() got an unexpected keyword argument 'gamma'
- kind: dependency-drift
  source: https://github.com/openai/gym/issues/2430
  log: |
    AttributeError: module 'ale_py.gym' has no attribute 'ALGymEnv'
- kind: missing-data
  source: https://github.com/Farama-Foundation/Arcade-Learning-Environment/issues/473
  log: |
    Environment Breakout doesn't exist in namespace ALE.
- kind: missing-data
  source: https://github.com/openai/gym/issues/3077
  log: |
    ---> 15 from ale_py.roms import Breakout
         17 ale.loadROM(Breakout)
    ImportError: cannot import name 'Breakout' from 'ale_py.roms' (C:\Users\user\AppData\Local\Programs\Python\Python310\lib\site-packages\ale_py\roms\__init__.py)
- kind: missing-package
  source: https://github.com/openai/gym/issues/2648
  log: |2
        fn = getattr(mod, attr_name)
    AttributeError: module 'gym.envs.atari' has no attribute 'AtariEnv'
- kind: dependency-drift
  source: https://github.com/Kojoley/atari-py/issues/6
  log: |2
        modes = self.ale.getAvailableModes()
    AttributeError: 'ALEInterface' object has no attribute 'getAvailableModes'
- kind: missing-system-library
  source: https://github.com/openai/mujoco-py/issues/611
  log: |
    distutils.errors.LinkError: command 'gcc' failed with exit status 1
- kind: missing-system-library
  source: https://github.com/openai/mujoco-py/issues/284
  log: |
    command 'gcc' failed with exit status 1
- kind: no-display
  source: https://github.com/iglu-contest/gridworld/issues/16
  log: |
    ContextException: Could not create GL context
- kind: no-display
  source: https://github.com/google-deepmind/mujoco/issues/1629
  log: |
    /usr/local/lib/python3.8/site-packages/glfw/__init__.py:914: GLFWError: (65537) b'The GLFW library is not initialized'
- kind: no-display
  source: https://github.com/facebookresearch/habitat-lab/issues/654
  log: |
    DrawableGroup:Platform::WindowlessEglApplication::tryCreateContext(): cannot initialize EGL: EGL_NOT_INITIALIZED
- kind: missing-data
  source: https://github.com/facebookresearch/habitat-lab/issues/2063
  log: |
    [07:01:29:166843]:[Metadata] StageAttributesManager.cpp(86)::registerObjectFinalize : Render asset template handle : data/replica_cad/configs/scenes/v3_sc4_staging_16.scene_instance.json specified in stage template with handle : data/replica_cad/configs/scenes/v3_sc4_staging_16.scene_instance.json does not correspond to any existing file or primitive render asset.  Aborting.
- kind: missing-system-library
  source: https://github.com/cairis-platform/cairis/issues/649
  log: |
    Package 'python-apt' has no installation candidate
- kind: file-gone
  source: https://github.com/nvidia-cosmos/cosmos-rl/pull/689
  log: |
    #42 20.04 E: Failed to fetch http://mirror.example/ubuntu/pool/main/liba/libarchive/libarchive13_3.6.0-1ubuntu1.6_amd64.deb  404  Not Found
    #42 20.04 E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?
- kind: index-unreachable
  source: https://github.com/aksub99/MolDQN-pytorch/issues/9
  log: |
    Err:1 http://mirror.example/ubuntu xenial InRelease
      Temporary failure resolving 'mirror.example'
- kind: python-mismatch
  source: https://github.com/google-deepmind/rlax/issues/7
  log: |
    Could not find a version that satisfies the requirement jaxlib>=0.1.37 (from rlax==0.0.1) (from versions: 0.1, 0.1.1, 0.1.22, 0.1.23)
    No matching distribution found for jaxlib>=0.1.37 (from rlax==0.0.1)
- kind: python-mismatch
  source: https://github.com/PWhiddy/PokemonRedExperiments/issues/108
  log: |
    ERROR: No matching distribution found for jaxlib==0.4.14
- kind: dependency-conflict
  source: https://github.com/ethanluoyc/optimal_transport_reward/issues/4
  log: |
    ERROR: No matching distribution found for jaxlib==0.4.19+cuda11.cudnn86
- kind: unknown
  source: https://github.com/lcswillems/rl-starter-files/issues/64
  log: |
    python.exe: Error while finding module specification for 'scripts.train' (ModuleNotFoundError: No module named 'scripts')
- kind: missing-package
  source: https://github.com/lcswillems/rl-starter-files/issues/39
  log: |2
        import torch_ac
    ModuleNotFoundError: No module named 'torch_ac'
- kind: unknown
  source: https://github.com/DLR-RM/rl-baselines3-zoo/issues/70
  log: |
    /usr/bin/python3: Error while finding module specification for 'train.py' (ModuleNotFoundError: __path__ attribute not found on 'train' while trying to find 'train.py')
- kind: missing-package
  source: https://github.com/Sentdex/SC2RL/issues/1
  log: |2
      File "incredibot-sct.py", line 1, in <module>
        from sc2.bot_ai import BotAI  # parent class we inherit from
    ModuleNotFoundError: No module named 'sc2'
- kind: unknown
  source: https://github.com/rail-berkeley/softlearning/issues/6
  log: |
    /home/user/miniconda3/envs/softlearning/bin/python: No module named examples.development.simulate_policy
- kind: unknown
  source: https://github.com/clear-nus/bridger/issues/2
  log: |
    ModuleNotFoundError: No module named 'heuristic_policies.relocate_policy'
- kind: dependency-drift
  source: https://github.com/boyu-ai/Hands-on-RL/issues/50
  log: |
    ---> 24     state = torch.tensor([state], dtype=torch.float).to(self.device)
         25     action = self.q_net(state).argmax().item()
         26 return action
    ValueError: expected sequence of length 4 at dim 2 (got 0)
- kind: dependency-drift
  source: https://github.com/oreilly-japan/deep-learning-from-scratch-4/pull/15
  log: |
    File "dqn.py", line 69, in get_action
       state = state[np.newaxis, :]
    TypeError: tuple indices must be integers or slices, not tuple
- kind: dependency-drift
  source: https://github.com/Farama-Foundation/Gymnasium/issues/1179
  log: |
    ValueError: not enough values to unpack (expected 5, got 4)
- kind: unknown
  source: https://github.com/openai/baselines/issues/979
  log: |
    /usr/local/lib/python3.6/dist-packages/stable_baselines/ppo2/ppo2.py in run(self)
        476             for info in infos:
    --> 477                 maybe_ep_info = info.get('episode')
    AttributeError: 'int' object has no attribute 'get'
- kind: unknown
  source: https://github.com/thu-ml/tianshou/issues/1047
  log: |
    AttributeError: 'str' object has no attribute 'ndim'
- kind: unknown
  source: https://github.com/taodav/pobax/issues/19
  log: |2
      File "/home/user/Experiments_POMDP_DRL/pobax/pobax/envs/wrappers/gymnax.py", line 421, in reset
        batch_count = obs.shape[0]
    AttributeError: 'Observation' object has no attribute 'shape'
- kind: unknown
  source: https://github.com/shariqiqbal2810/maddpg-pytorch/issues/5
  log: |2
        get_shape = lambda x: x.n
    AttributeError: 'Box' object has no attribute 'n'
- kind: unknown
  source: https://github.com/henry-prior/jax-rl/issues/12
  log: |
    AttributeError: 'DeviceArray' object has no attribute 'observation'
- kind: missing-data
  source: https://github.com/InternRobotics/UniHSI/issues/4
  log: |
    FileNotFoundError: [Errno 2] No such file or directory: 'samp_amp/chair_mo014.npy'
- kind: missing-data
  source: https://github.com/chengxuxin/expressive-humanoid/issues/3
  log: |
    FileNotFoundError: [Errno 2] No such file or directory: '/home/user/rl/expressive-humanoid/ASE/ase/poselib/data/retarget_npy/sample00_rep00.npy'
- kind: missing-data
  source: https://github.com/OpenMotionLab/MotionGPT3/issues/11
  log: |
    FileNotFoundError: [Errno 2] No such file or directory: 'checkpoints/motiongpt3.ckpt'
- kind: missing-data
  source: https://github.com/MaxDu17/BehaviorRetrieval/issues/3
  log: |
    unable to open file: name = 'datasets/square_machine_policy/square_10_good.hdf5'
- kind: gpu-arch-unsupported
  source: https://github.com/jax-ml/jax/issues/18514
  log: |
    jaxlib.xla_extension.XlaRuntimeError: INTERNAL: Failed to execute XLA Runtime executable: run time error: custom call 'xla.gpu.custom_call' failed: jaxlib/gpu/prng_kernels.cc:33: operation gpuGetLastError() failed: no kernel image is available for execution on the device
- kind: driver-too-old
  source: https://github.com/jthlab/phlash/issues/31
  log: |
    E1110 19:12:18.304984    4203 cuda_dnn.cc:502] There was an error before creating cudnn handle (35): cudaErrorInsufficientDriver : CUDA driver version is insufficient for CUDA runtime version
- kind: cudnn-mismatch
  source: https://github.com/jax-ml/jax/issues/14893
  log: |
    2023-03-10 00:53:00.478741: E external/org_tensorflow/tensorflow/compiler/xla/stream_executor/cuda/cuda_dnn.cc:429] Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED
    2023-03-10 00:53:00.480495: E external/org_tensorflow/tensorflow/compiler/xla/status_macros.cc:57] INTERNAL: RET_CHECK failure (external/org_tensorflow/tensorflow/compiler/xla/service/gpu/gpu_compiler.cc:627) dnn != nullptr
- kind: unknown-user
  source: https://github.com/RobotLocomotion/pytorch-dense-correspondence/issues/121
  log: |
    [Errno 13] Permission denied: '/home/user/.torch/models'
- kind: unknown-user
  source: https://github.com/opendatahub-io/ilab-on-ocp/pull/26
  log: |
    [rank1]: PermissionError: [Errno 13] Permission denied: '/.cache'
- kind: unknown-user
  missed: unknown
  source: https://github.com/YanWenKun/ComfyUI-Docker/issues/34
  log: |2
        os.mkdir(user_directory)
    PermissionError: [Errno 13] Permission denied: '/home/runner/ComfyUI/user'
- kind: unknown-user
  source: https://github.com/project-codeflare/codeflare-sdk/issues/193
  log: |
    (train_fn pid=306) There was a problem when trying to write in your cache folder (/home/ray/.cache/huggingface/hub). You should set the environment variable TRANSFORMERS_CACHE to a writable directory.
- kind: dependency-drift
  source: https://github.com/google-deepmind/meltingpot/issues/269
  log: |
    ImportError: cannot import name 'BaseParallelWrapper' from 'pettingzoo.utils' (/root/miniconda3/envs/mp/lib/python3.10/site-packages/pettingzoo/utils/__init__.py)
- kind: dependency-drift
  source: https://github.com/Farama-Foundation/PettingZoo/issues/502
  log: |2
      | from pettingzoo.utils.wrappers import BaseWrapper, BaseParallelWraper
      | ImportError: cannot import name 'BaseParallelWraper'
- kind: dependency-drift
  source: https://github.com/ray-project/ray/issues/32889
  log: |
    TypeError: reset() got an unexpected keyword argument 'return_info'
- kind: unknown
  source: https://github.com/Farama-Foundation/PettingZoo/issues/723
  log: |
    TypeError: only size-1 arrays can be converted to Python scalars
- kind: missing-data
  source: https://github.com/rail-berkeley/manipulator_gym/issues/22
  log: |
    b3Printf: URDF file '/home/user/.local/lib/python3.10/site-packages/manipulator_gym/interfaces/../utils/assets/widowx/urdf/wx250.urdf' not found
- kind: missing-data
  source: https://github.com/xukechun/Vision-Language-Grasping/issues/20
  log: |2
        body_id = pb.loadURDF(
    pybullet.error: Cannot load URDF file.
    Exception ignored in: <function Environment.__del__ at 0x7e1dbe5c8790>
    Traceback (most recent call last):
      File "/data/yzp/Vision-Language-Grasping/env/environment_sim.py", line 425, in __del__
    TypeError: 'NoneType' object is not callable
- kind: dependency-drift
  source: https://github.com/keras-rl/keras-rl/issues/344
  log: |
    AttributeError: module 'tensorflow.python.framework.common_shapes' has no attribute 'rank'
- kind: dependency-drift
  source: https://github.com/inarikami/keras-rl2/issues/10
  log: |
    AttributeError: Tensor.op is meaningless when eager execution is enabled.
- kind: dependency-drift
  source: https://github.com/keras-rl/keras-rl/issues/366
  log: |
    AttributeError: module 'keras.backend' has no attribute 'image_dim_ordering'
- kind: dependency-drift
  source: https://github.com/dickreuter/neuron_poker/issues/63
  log: |
    AttributeError: 'TensorBoard' object has no attribute '_should_trace'
- kind: dependency-drift
  source: https://github.com/philtabor/Youtube-Code-Repository/issues/62
  log: |
    API has changed, `state_steps` argument must contain a list of singleton tensors
- kind: unknown
  source: https://github.com/lweitkamp/option-critic-pytorch/issues/9
  log: |
    RuntimeError: one of the variables needed for gradient computaion has been modified by an inplace operation:[torch.FloatTensor [32, 64], which is output 0 of AsStrideBackward0, is at version 2; expected version 1 instead]
- kind: unknown
  source: https://github.com/google-deepmind/mujoco/issues/1220
  log: |
    Cell In[9], line 4
    ----> 4 mujoco.mjd_transitionFD(model, data, 0.001, 0)
    TypeError: mjd_transitionFD(): incompatible function arguments. The following argument types are supported:
- kind: dependency-drift
  missed: unknown
  source: https://github.com/google-deepmind/mujoco/issues/2212
  log: |
    TypeError: mju_dense2sparse(): incompatible function arguments. The following argument types are supported:
- kind: unknown
  source: https://github.com/vikashplus/object_sim/issues/1
  log: |
    ValueError: XML Error: Unrecognized XML model type: 'mujocoinclude'
- kind: dependency-drift
  source: https://github.com/amazon-far/TWIST2/issues/16
  log: |
    ValueError: XML Error: Schema violation: unrecognized attribute: 'actuatorfrclimited'
- kind: unknown
  source: https://github.com/cram2/cognitive_robot_abstract_machine/issues/358
  log: |2
        self.spec.compile()
    ValueError: Nan, Inf or huge value in QACC at DOF 0. The simulation is unstable. Time = 0.0000.
- kind: dependency-drift
  source: https://github.com/mani-skill/ManiSkill/pull/1403
  log: |
    AttributeError: 'TimeLimitWrapper' has no attribute 'agent'
- kind: unknown
  source: https://github.com/openai/gym/issues/569
  log: |2
        env.unwrapped.spec = self
    AttributeError: Fourrooms instance has no attribute 'unwrapped'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/zbzhu99/madiff/issues/10
  log: |2
        n_agents = env.n
    AttributeError: 'StackWrapper' object has no attribute 'n'
- kind: gpu-out-of-memory
  source: https://github.com/isaac-sim/OmniIsaacGymEnvs/issues/11
  log: |
    PxgCudaDeviceMemoryAllocator fail to allocate memory 134217728 bytes!! Result = 2
- kind: missing-system-library
  source: https://github.com/Farama-Foundation/ViZDoom/issues/491
  log: |
    Installation failed, you may be missing some dependencies.
- kind: missing-system-library
  source: https://github.com/openai/gym/issues/1158
  log: |
    sys.stderr.write("Unable to execute '{}'. HINT: are you sure `make` is installed? \n".format(' '.join(cmd)))
    NameError: name 'cmd' is not defined
- kind: unknown
  source: https://github.com/AI4Finance-Foundation/ElegantRL/issues/191
  log: |
    'Arguments' object has no attribute 'max_memo'
- kind: unknown
  source: https://github.com/hill-a/stable-baselines/issues/1168
  log: |
    AssertionError: The observation returned by the `step()` method does not match the given observation space
- kind: unknown
  source: https://github.com/hill-a/stable-baselines/issues/1057
  log: |
    ValueError: Cannot feed value of shape (1,) for Tensor 'deepq/input/Ob:0', which has shape '(?, 5)'
- kind: unknown
  source: https://github.com/DLR-RM/stable-baselines3/issues/869
  log: |
    ValueError: could not broadcast input array from shape (102,) into shape (20,)
- kind: unknown
  source: https://github.com/ray-project/ray/issues/51333
  log: |
    >   File "/Users/user/miniforge3/envs/footsies/lib/python3.12/site-packages/ray/rllib/algorithms/ppo/default_ppo_rl_module.py", line 31, in setup
    >     self.catalog.actor_critic_encoder_config.base_encoder_config,
    > AttributeError: 'NoneType' object has no attribute 'actor_critic_encoder_config'
- kind: missing-system-library
  source: https://github.com/openai/gym/issues/948
  log: |
    Unknown encoder 'libx264'
- kind: missing-package
  source: https://github.com/Farama-Foundation/Gymnasium/issues/356
  log: |
    gymnasium.error.DependencyNotInstalled: moviepy is not installed, run `pip install moviepy`
- kind: missing-data
  source: https://github.com/JdeRobot/BehaviorMetrics/issues/466
  log: |
    40: SimulatorEnv: exception raised launching simulator server. [Errno 2] No such file or directory: '/home/user/Documents/Projects/carla_simulator_0_9_13/CarlaUE4.sh'
- kind: missing-system-library
  source: https://github.com/stepjam/RLBench/issues/104
  log: |
    [CoppeliaSim:error]   could not find or correctly load the video compression library.
            Try following:
            >sudo apt-get install libavcodec-dev libavformat-dev libswscale-dev
- kind: unknown
  source: https://github.com/huggingface/lerobot/issues/1105
  log: |
    draccus.utils.ParsingError: Expected a dict with a 'type' key for <class 'lerobot.configs.policies.PreTrainedConfig'>, got {'n_obs_steps': 2,....
- kind: missing-package
  source: https://github.com/oxwhirl/smac/issues/107
  log: |
    from smac.examples.rllib.env import RLlibStarCraft2Env
    ModuleNotFoundError: No module named 'smac'
- kind: unknown
  source: https://github.com/marlbenchmark/on-policy/issues/3
  log: |2
      File "train/train_smac.py", line 82, in main
        "check recurrent policy!")
    AssertionError: check recurrent policy!
- kind: dependency-conflict
  missed: unknown
  source: https://github.com/oxwhirl/smacv2/issues/46
  log: |
    pysc2.maps.lib.DuplicateMapError: Duplicate map found: 3m
- kind: unknown
  source: https://github.com/hahayonghuming/VDACs/issues/7
  log: |2
      File "/content/drive/My Drive/VD-AC/VDACs/src/learners/q_learner.py", line 3, in <module>
        from modules.mixers.vdn import VDNMixer
    ModuleNotFoundError: No module named 'modules.mixers.vdn'
- kind: dependency-drift
  source: https://github.com/aws-samples/fsi-genai-bootcamp/issues/34
  log: |
    AttributeError: module 'yfinance' has no attribute 'pdr_override'
- kind: dependency-drift
  source: https://github.com/Kautenja/gym-super-mario-bros/issues/135
  log: |
    OverflowError: Python integer 1024 out of bounds for uint8
- kind: missing-package
  source: https://github.com/vietnh1009/Super-mario-bros-PPO-pytorch/issues/3
  log: |2
        import gym_super_mario_bros
    ModuleNotFoundError: No module named 'gym_super_mario_bros'
- kind: dependency-drift
  source: https://github.com/NicolasZucchet/minimal-LRU/issues/2
  log: |
    File "/minimal-LRU/lru/train_helpers.py", line 87, in create_train_state
        params = variables["params"].unfreeze()
    AttributeError: 'dict' object has no attribute 'unfreeze'
- kind: dependency-drift
  source: https://github.com/verilylifesciences/site-selection-tool/issues/41
  log: |
    ImportError: cannot import name 'optim' from 'flax'
- kind: dependency-drift
  source: https://github.com/nico-bohlinger/one_policy_to_run_them_all/issues/13
  log: |2
        raise AttributeError(f"Unrecognized config option: {name}")
    AttributeError: Unrecognized config option: jax_exec_time_optimization_effort
- kind: dependency-drift
  source: https://github.com/google/tunix/issues/995
  log: |2
      File "/usr/local/lib/python3.12/site-packages/qwix/_src/flax_util.py", line 293, in fn
        return unbox(x.get_raw_value())
      File "/usr/local/lib/python3.12/site-packages/flax/nnx/variablelib.py", line 299, in __getattr__
        return getattr(self.raw_value, name)
    AttributeError: 'jaxlib._jax.ArrayImpl' object has no attribute 'get_raw_value'
- kind: dependency-drift
  source: https://github.com/mst272/LLM-Dojo/issues/35
  log: |
    Failed to import transformers.modeling_utils because of the following error (look up to see its traceback):
    /usr/local/lib/python3.10/dist-packages/flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE
- kind: dependency-drift
  missed: unknown
  source: https://github.com/deepspeedai/DeepSpeed/issues/3491
  log: |
    TypeError: dot() got an unexpected keyword argument 'trans_b'
- kind: unknown
  source: https://github.com/PacktPublishing/Practical-Reinforcement-Learning/issues/1
  log: |2
      File "example3.py", line 310, in <module>
        var_Actions_ = np.argmax(var_Probabilities_Actions)
    NameError: name 'var_Probabilities_Actions' is not defined
- kind: dependency-drift
  source: https://github.com/google/brax/issues/224
  log: |
    [/usr/local/lib/python3.9/dist-packages/brax/jumpy.py](https://localhost:8080/#) in <module>
    --> 506 def where(condition: jax.typing.ArrayLike, x: jax.typing.ArrayLike,
    AttributeError: module 'jax' has no attribute 'typing'
- kind: dependency-drift
  source: https://github.com/pytorch/rl/issues/1606
  log: |2
      File "~/.tox/run-deployment/lib/python3.10/site-packages/torchrl/envs/transforms/transforms.py", line 17, in <module>
        from tensordict.nn.common import _seq_of_nested_key_check
    ImportError: cannot import name '_seq_of_nested_key_check' from 'tensordict.nn.common'
- kind: missing-system-library
  source: https://github.com/google-deepmind/launchpad/issues/30
  log: |2
        from courier.python import py_client
    ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory
- kind: dependency-drift
  source: https://github.com/HybridRobotics/whole_body_tracking/issues/42
  log: |
    KeyError: 'obs_groups'
      File "rsl_rl/runners/on_policy_runner.py", line 44, in __init__
- kind: missing-data
  source: https://github.com/Farama-Foundation/Arcade-Learning-Environment/issues/536
  log: |
    ROM file "Breakout" not found.
- kind: no-display
  source: https://github.com/facebookresearch/habitat-sim/issues/2008
  log: |
    Platform::WindowlessEglApplication::tryCreateContext(): no EGL devices found, likely a driver issue; enable --magnum-gpu-validation to see additional info
- kind: unknown
  source: https://github.com/Linesight-RL/linesight/issues/24
  log: |
    No module named 'trackmania_rl'
- kind: unknown
  source: https://github.com/EmbersArc/PPO/issues/3
  log: |
    Failed on kwargs for b2PolygonShape.vertices: count >= 3
- kind: unknown
  source: https://github.com/Farama-Foundation/PettingZoo/issues/888
  log: |
    AttributeError: 'int' object has no attribute 'shape'
- kind: unknown
  source: https://github.com/ray-project/ray/issues/43702
  log: |
    PermissionError: [WinError 5] Access is denied: '../.tmp_generator' -> '..basic-variant-state-..'
- kind: gpu-arch-unsupported
  source: https://github.com/jax-ml/jax/issues/17976
  log: |
    2023-10-06 13:14:53.374940: W external/xla/xla/stream_executor/gpu/asm_compiler.cc:232] Falling back to the CUDA driver for PTX compilation; ptxas does not support CC 8.9
    INTERNAL: Failed to load PTX text as a module: CUDA_ERROR_INVALID_IMAGE: device kernel image is invalid
- kind: python-mismatch
  source: https://github.com/hsahovic/poke-env/issues/229
  log: |
    ERROR: Could not find a version that satisfies the requirement tensorflow==2.0.0-beta1 (from keras-rl2)
    ERROR: No matching distribution found for tensorflow==2.0.0-beta
- kind: unknown-user
  source: https://github.com/facebookresearch/detectron2/issues/381
  log: |
    FileNotFoundError: [Errno 2] No such file or directory: '/.torch/fvcore_cache/detectron2/COCO-InstanceSegmentation/mask_rcnn_R_50_FPN_3x/137849600/model_final_f10217.pkl.lock'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/starry-sky6688/MADDPG/issues/1
  log: |2
        action_shape.append(content.n)
    AttributeError: 'Box' object has no attribute 'n'
- kind: unknown
  source: https://github.com/PaddlePaddle/PARL/issues/323
  log: |
    Traceback (most recent call last):
      File "train.py", line 96, in main
        agent = MujocoAgent(algorithm, obs_dim, act_dim)
      File "/home/exp/Codes/PARL/benchmark/torch/td3/mujoco_agent.py", line 29, in __init__
        self.alg.sync_target(decay=0)
    AttributeError: 'MujocoAgent' object has no attribute 'alg'
- kind: unknown
  source: https://github.com/nkrgit/Fleet-Scheduling-using-MADDPG-Multi-Agent-RL/issues/1
  log: |
    /home/srv/anaconda/anaconda3/envs/rllib/lib/python3.8/site-packages/google/colab/data_table.py:30: UserWarning: IPython.utils.traitlets has moved to a top-level traitlets package.
      from IPython.utils import traitlets as _traitlets
    WARN: gym.spaces.Box autodetected dtype as <class 'numpy.float32'>. Please provide explicit dtype.
    Traceback (most recent call last):
      File "Fleet_Scheduling_Report_MADDPG.py", line 213, in q_learning
        agent = RandomAgent(env)#creating a random agent to explore the given environments
    NameError: name 'RandomAgent' is not defined
- kind: dependency-drift
  source: https://github.com/kaymen99/Robot-arm-control-with-RL/issues/2
  log: |
    AttributeError: module 'tensorflow' has no attribute 'contrib'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/tensorforce/tensorforce/issues/901
  log: |
    AttributeError: type object 'Module' has no attribute '_MODULE_STACK'
- kind: unknown
  source: https://github.com/osh/kerlym/issues/10
  log: |
    AttributeError: 'module' object has no attribute 'dqn'
- kind: dependency-drift
  source: https://github.com/javirk/Dino-AI/issues/2
  log: |
    2021-06-07 11:07:49.704221: W tensorflow/stream_executor/platform/default/dso_loader.cc:60] Could not load dynamic library 'cudart64_110.dll'; dlerror: cudart64_110.dll not found
    2021-06-07 11:07:49.704373: I tensorflow/stream_executor/cuda/cudart_stub.cc:29] Ignore above cudart dlerror if you do not have a GPU set up on your machine.
    Traceback (most recent call last):
      File "C:\Users\user\Dino-AI\perceptron_2l.py", line 24, in __init__
        sess = tf.Session(config=tf.ConfigProto(allow_soft_placement=True))
    AttributeError: module 'tensorflow' has no attribute 'Session'
- kind: unknown
  source: https://github.com/RoboVerseOrg/RoboVerse/issues/36
  log: |
    Traceback (most recent call last):
      File "/home/user/roboverse_workspace/RoboVerse/roboverse_learn/rl/train_rl.py", line 94, in main
        from roboverse_learn.rl.envs.isaaclab_wrapper import IsaacLabWrapper
    ModuleNotFoundError: No module named 'roboverse_learn.rl.envs.isaaclab_wrapper'
- kind: dependency-drift
  source: https://github.com/RoboVerseOrg/RoboVerse/issues/36
  log: |2
      File "/home/user/roboverse_workspace/venv_roboverse/lib/python3.10/site-packages/dm_control/mujoco/index.py", line 628, in struct_indexer
        attr = getattr(struct, field_name)
    AttributeError: 'MjData' object has no attribute 'qLDiagSqrtInv'. Did you mean: 'qLDiagInv'?
- kind: missing-package
  source: https://github.com/robodhruv/visualnav-transformer/issues/55
  log: |2
      File "/home/user/project_GNM/visualnav-transformer/deployment/src/utils.py", line 27, in <module>
        from diffusion_policy.model.diffusion.conditional_unet1d import ConditionalUnet1D
    ModuleNotFoundError: No module named 'diffusion_policy'
- kind: missing-package
  source: https://github.com/moojink/openvla-oft/issues/53
  log: |
    from libero.libero import benchmark
    ModuleNotFoundError: No module named 'libero'
- kind: dependency-drift
  source: https://github.com/Tsinghua-Space-Robot-Learning-Group/SpaceRobotEnv/issues/8
  log: |
    ModuleNotFoundError: No module named 'gym.envs.robotics'
- kind: unknown
  source: https://github.com/jangirrishabh/Overcoming-exploration-from-demos/issues/5
  log: |
    File "/home/user/DL_skoltech/Research_hand/HER_overcoming_exploration/experiment/ddpg.py", line 155, in initDemoBuffer
        demoData = np.load(demoDataFile)
      File "/home/user/.local/lib/python3.6/site-packages/numpy/lib/npyio.py", line 422, in load
        fid = open(os_fspath(file), "rb")
    IsADirectoryError: [Errno 21] Is a directory: '/home/user/DL_skoltech/'
- kind: missing-data
  source: https://github.com/Garfield-kh/PoseTriplet/issues/10
  log: |
    FileNotFoundError: [Errno 2] No such file or directory: 'checkpoint/exp_init/helix_0/datasets/traj_expert/traj_expert.pkl'
- kind: dependency-drift
  source: https://github.com/isaac-sim/IsaacLab/issues/117
  log: |
    Traceback (most recent call last):
      File "source/standalone/workflows/skrl/train.py", line 52, in <module>
        from skrl.utils.model_instantiators import deterministic_model, gaussian_model, shared_model
    ImportError: cannot import name 'deterministic_model' from 'skrl.utils.model_instantiators' (/home/user/anaconda3/envs/orbit/lib/python3.7/site-packages/skrl/utils/model_instantiators/__init__.py)
    2023-09-14 06:40:39 [5,416ms] [Warning] [carb.audio.context] 1 contexts were leaked
    ./orbit.sh: line 209: 21167 Segmentation fault      (core dumped) ${python_exe} $@
- kind: dependency-drift
  source: https://github.com/NathanWu7/isaacLab.manipulation/pull/6
  log: |
    TypeError: PPO.__init__() got an unexpected keyword argument 'multi_gpu_cfg'
- kind: unknown
  source: https://github.com/jaykorea/Isaac-RL-Two-wheel-Legged-Bot/issues/5
  log: |
    Traceback (most recent call last):
      File "/home/user/Isaac-RL-Two-wheel-Legged-Bot/scripts/co_rl/train.py", line 15, in <module>
        from scripts.co_rl.core.runners import OffPolicyRunner
    ModuleNotFoundError: No module named 'scripts.co_rl'
- kind: missing-system-library
  source: https://github.com/openai/mujoco-py/issues/265
  log: |
    /home/user/pythonEnvs/MLpy36/temp/mujoco-py/mujoco_py/cymj.c:52:20: fatal error: Python.h: No such file or directory
    compilation terminated.
    Traceback (most recent call last):
      File "/usr/lib/python3.6/distutils/unixccompiler.py", line 118, in _compile
        extra_postargs)
- kind: no-display
  source: https://github.com/SAIL-Research-Lab/Robust-Gymnasium/issues/7
  log: |
    mujoco.FatalError: Offscreen framebuffer is not complete, error 0x8cdd
- kind: no-display
  source: https://github.com/google-deepmind/dm_control/issues/283
  log: |
    mujoco.FatalError: gladLoadGL error
- kind: no-display
  source: https://github.com/openai/mujoco-py/issues/717
  log: |
    Found 0 GPUs for rendering. Using device 0.
    Device id outside of range of available devices.
    Traceback (most recent call last):
      File "opengl_context.pyx", line 130, in mujoco_py.cymj.OffscreenOpenGLContext.__init__
    RuntimeError: Failed to initialize OpenGL
- kind: no-display
  source: https://github.com/openai/mujoco-py/issues/720
  log: |
    ERROR: Could not allocate offscreen framebuffer
- kind: no-display
  source: https://github.com/Farama-Foundation/Gymnasium/issues/726
  log: |
    File "/home/u000/py3.9.8/lib/python3.9/site-packages/mujoco/egl/__init__.py", line 67, in <module>
        raise ImportError(
    ImportError: Cannot initialize a EGL device display. This likely means that your EGL driver does not support the PLATFORM_DEVICE extension, which is required for creating a headless rendering context.
- kind: out-of-memory
  source: https://github.com/Unity-Technologies/ml-agents/issues/1444
  log: |
    File "c:\users\anaconda3\lib\site-packages\mlagents\trainers\buffer.py", line 39, in extend                                       self += list(np.array(data))
    MemoryError
- kind: out-of-memory
  source: https://github.com/facebookresearch/hanabi_SAD/issues/14
  log: |
    beginning of epoch:  28
    available: 252.752 GB, used: 103.027 GB, free: 176.281 GB
    Killed
- kind: out-of-memory
  source: https://github.com/ray-project/ray/issues/15226
  log: |
    (pid=737)   File "/home/ray/anaconda3/lib/python3.7/site-packages/ray/_private/memory_monitor.py", line 135, in raise_if_low_memory
    (pid=737)     self.error_threshold))
    (pid=737) ray._private.memory_monitor.RayOutOfMemoryError: More than 95% of the memory on node ip-172-31-7-2 is used (7.12 / 7.49 GB). The top 10 memory consumers are:
- kind: out-of-memory
  source: https://github.com/rlworkgroup/garage/issues/1295
  log: |
    MemoryError: Unable to allocate 315. GiB for an array with shape (10000, 100, 84480) and data type float32
- kind: cudnn-mismatch
  source: https://github.com/jannerm/ddpo/issues/4
  log: |
    2023-06-11 16:58:17.065316: E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:417] Loaded runtime CuDNN library: 8.3.2 but source was compiled with: 8.8.0.  CuDNN library needs to have matching major version and equal or higher minor version.
    Traceback (most recent call last):
      File "/home/user/Desktop/Logical_Diffusion/Diffusion_RL/pipeline/policy_gradient.py", line 51, in main
        rng = jax.random.PRNGKey(args.seed)
- kind: cuda-library-missing
  source: https://github.com/danijar/dreamerv3/issues/64
  log: |
    UnfilteredStackTrace: jaxlib.xla_extension.XlaRuntimeError: INTERNAL: nvlink exited with non-zero error code 256,output: nvlink fatal  : Input file '/tmp/tempfile-llpc-cab04a7-18966-5fd3b5872b691.cubin' newer than toolkit (118 vs114)
- kind: python-mismatch
  source: https://github.com/RayYoh/BasicRL/issues/1
  log: |
    ERROR: Could not find a version that satisfies the requirement numpy==1.20.3 (from versions: 1.3.0, 1.4.1, 1.19.3, 1.19.4, 1.19.5)
    ERROR: No matching distribution found for numpy==1.20.3
- kind: dependency-conflict
  source: https://github.com/AboudyKreidieh/h-baselines/issues/245
  log: |
    ERROR: Cannot install h-baselines because these package versions have conflicting dependencies.

    The conflict is caused by:
        gym 0.14.0 depends on cloudpickle~=1.2.0
        tensorflow-probability 0.8.0 depends on cloudpickle==1.1.1
- kind: dependency-conflict
  source: https://github.com/deligentfool/mfrl_pytorch/issues/1
  log: |
    The conflict is caused by:
        The user requested numpy==1.21.2
        mkl-fft 1.3.1 depends on numpy<1.23.0 and >=1.22.3

    ERROR: ResolutionImpossible
- kind: dependency-drift
  source: https://github.com/TradeMaster-NTU/TradeMaster/issues/159
  log: |2
      × python setup.py egg_info did not run successfully.
      │ exit code: 1
      ╰─> [1 lines of output]
          error in gym setup command: 'extras_require' must be a dictionary whose values are strings or lists of strings containing valid project/version requirement specifiers.
          [end of output]
- kind: unknown
  source: https://github.com/RvuvuzelaM/self-attention-ppo-pytorch/issues/1
  log: |
    AttributeError: 'ActorCriticCNN' object has no attribute 'value'
- kind: protobuf-mismatch
  source: https://github.com/huggingface-cn/deep-rl-class-zh-CN/issues/23
  log: |
    TypeError: Descriptors cannot not be created directly.
    If this call came from a _pb2.py file, your generated code is out of date and must be regenerated with protoc >= 3.19.0.
- kind: missing-package
  source: https://github.com/huggingface-cn/deep-rl-class-zh-CN/issues/23
  log: |
    orch.onnx.errors.OnnxExporterError: Module onnx is not installed!
- kind: missing-data
  source: https://github.com/huggingface/deep-rl-class/issues/550
  log: |
    mlagents_envs.exception.UnityEnvironmentException: Couldn't launch the ./training-envs-executables/SoccerTwos.exe environment. Provided filename does not match any environments.
- kind: dependency-drift
  source: https://github.com/huggingface/deep-rl-class/issues/302
  log: |
    cannot import name 'package_to_hub' from 'huggingface_sb3'
- kind: no-display
  missed: unknown
  source: https://github.com/huggingface/deep-rl-class/issues/205
  log: |
    NameError: name 'base' is not defined
- kind: missing-package
  source: https://github.com/PacktPublishing/Hands-On-Intelligent-Agents-with-OpenAI-Gym/issues/3
  log: |2
      File "/home/user/HOIAWOG/ch7/carla-gym/carla_gym/envs/carla/carla_server_pb2.py", line 6, in <module>
        from google.protobuf import descriptor as _descriptor
    ImportError: No module named 'google'
- kind: unknown
  source: https://github.com/carla-simulator/imitation-learning/issues/21
  log: |
    File "run_CIL.py", line 5, in <module>
        from carla.driving_benchmark.experiment_suite import CoRL2017
    ImportError: No module named experiment_suite
- kind: missing-package
  source: https://github.com/cjy1992/gym-carla/issues/33
  log: |
    Traceback (most recent call last):
      File "test.py", line 10, in <module>
        import carla
    ModuleNotFoundError: No module named 'carla'
- kind: dependency-drift
  source: https://github.com/cjy1992/gym-carla/issues/54
  log: |
    error: Multiple top-level packages discovered in a flat-layout: ['figures', 'gym_carla'].
- kind: unknown
  source: https://github.com/hill-a/stable-baselines/issues/878
  log: |
    Process ForkServerProcess-1:
    Traceback (most recent call last):
      File "/home/dell/stable-baselines3/stable_baselines3/common/vec_env/subproc_vec_env.py", line 42, in _worker
        raise NotImplementedError
    NotImplementedError
- kind: unknown
  source: https://github.com/huggingface/deep-rl-class/issues/665
  log: |
    ValueError: No model found for dqn on SpaceInvadersNoFrameskip-v4, path: logs/dqn/SpaceInvadersNoFrameskip-v4.zip
- kind: missing-data
  missed: unknown
  source: https://github.com/DLR-RM/rl-baselines3-zoo/issues/164
  log: |2
      File "C:/rl-baselines3-zoo-master/enjoy.py", line 83, in main
        assert os.path.isdir(log_path), f"The {log_path} folder was not found"
    AssertionError: The rl-trained-agents\ppo folder was not found
- kind: dependency-drift
  source: https://github.com/araffin/learning-to-drive-in-5-minutes/issues/21
  log: |
    yaml.constructor.ConstructorError: could not determine a constructor for the tag 'tag:yaml.org,2002:python/object/apply:collections.OrderedDict'
      in "logs/ddpg/DonkeyVae-v0-level-0_4/DonkeyVae-v0-level-0/config.yml", line 1, column 1
- kind: python-mismatch
  source: https://github.com/rangl-labs/netzerotc/issues/2
  log: |2
      File "/Users/user/miniconda3/envs/netzero/lib/python3.8/site-packages/stable_baselines3/common/save_util.py", line 164, in json_to_data
        deserialized_object = cloudpickle.loads(base64_object)
    TypeError: an integer is required (got type bytes)
- kind: missing-package
  source: https://github.com/araffin/rl-baselines-zoo/issues/28
  log: |
    No module named 'pybullet_envs'
- kind: unknown
  source: https://github.com/HACMan-2023/HACMan/issues/1
  log: |2
      File "/home/user/projects/HACMan/hacman/algos/setup_model.py", line 81, in setup_model
        model = TD3.load(path=config['load_ckpt'], env=env, **td3_kwargs) # Overwrite hyperparameters of the loaded model
      File "/home/user/projects/HACMan/stable-baselines3/stable_baselines3/common/save_util.py", line 164, in json_to_data
        deserialized_object = cloudpickle.loads(base64_object)
    ModuleNotFoundError: No module named 'hacman.feature_extractors'
- kind: dependency-drift
  source: https://github.com/ray-project/ray/issues/14410
  log: |
    (pid=518) NotImplementedError: Cannot convert a symbolic Tensor (default_policy/cond/strided_slice:0) to a numpy array. This error may indicate that you're trying to pass a Tensor to a NumPy call, which is not supported
- kind: numpy-abi
  source: https://github.com/huggingface/deep-rl-class/issues/269
  log: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.9/dist-packages/tensorboard/compat/__init__.py", line 42, in tf
        from tensorboard.compat import notf  # noqa: F401
    ImportError: cannot import name 'notf' from 'tensorboard.compat' (/usr/local/lib/python3.9/dist-packages/tensorboard/compat/__init__.py)

    During handling of the above exception, another exception occurred:

    RuntimeError: module compiled against API version 0xf but this version of numpy is 0xe
- kind: dependency-drift
  source: https://github.com/ray-project/ray/issues/31321
  log: |2
      File "C:\Users\user\.conda\envs\rllib\lib\site-packages\ray\_private\serialization.py", line 195, in _deserialize_pickle5_data
        obj = pickle.loads(in_band, buffers=buffers)
    TypeError: _generator_ctor() takes from 0 to 1 positional arguments but 2 were given
    ...
    TuneError: ('Trials did not complete', [APPO_CartPole-v0_5cb96_00000])
- kind: missing-package
  source: https://github.com/jameswniu/multi-agent-rl-mapf-drone-navigation/pull/14
  log: |
    ModuleNotFoundError: No module named 'fastapi'
- kind: unknown
  source: https://github.com/mani-skill/ManiSkill/issues/312
  log: |
    AttributeError: 'PegInsertionSideEnv' object has no attribute 'render_images'
- kind: no-display
  source: https://github.com/mani-skill/ManiSkill/issues/401
  log: |
    Traceback (most recent call last):
      File "/home/user/.conda/envs/contact/bin/sapien", line 58, in <module>
        info += sapien.render.get_device_summary() + "\n"
    RuntimeError: failed to find a rendering device
- kind: dependency-drift
  source: https://github.com/haosulab/ManiSkill-Learn/issues/30
  log: |
    AttributeError: 'sapien.core.pysapien.VulkanScene' object has no attribute 'set_ambient_light'
- kind: no-display
  source: https://github.com/haosulab/SAPIEN/issues/142
  log: |
    RuntimeError: Cannot find cuda device suitable for rendering cuda:0
- kind: dependency-drift
  source: https://github.com/Farama-Foundation/Metaworld/issues/545
  log: |2
      File "/grp01/cs_hszhao/ale/LIFT3D/lift3d/envs/metaworld_env.py", line 10, in <module>
        from metaworld.envs import ALL_V2_ENVIRONMENTS_GOAL_OBSERVABLE
    ImportError: cannot import name 'ALL_V2_ENVIRONMENTS_GOAL_OBSERVABLE' from 'metaworld.envs' (/home/user/.conda/envs/lift3d/lib/python3.11/site-packages/metaworld/envs/__init__.py)
- kind: numpy-abi
  source: https://github.com/facebookresearch/mtrl/issues/21
  log: |2
      File "mujoco_py/cymj.pyx", line 1, in init mujoco_py.cymj
    ValueError: numpy.ndarray size changed, may indicate binary incompatibility. Expected 96 from C header, got 80 from PyObject
- kind: unknown
  source: https://github.com/Farama-Foundation/Metaworld/issues/557
  log: |
    AssertionError: meta_batch_size must be divisible by envs_per_task
- kind: dependency-drift
  source: https://github.com/Farama-Foundation/HighwayEnv/pull/429
  log: |
    DeprecatedEnv: Env highway-fast-v0 not found (valid versions include ['__root__/highway-fast-v0'])
- kind: python-mismatch
  source: https://github.com/openai/spinningup/issues/84
  log: |
    >     Traceback (most recent call last):
    >       File "<string>", line 1, in <module>
    >       File "/home/user/spinningup/setup.py", line 7, in <module>
    >         + "Please install it before proceeding."
    >     AssertionError: The Spinning Up repo is designed to work with Python 3.6 and greater.Please install it before proceeding.
- kind: unknown
  source: https://github.com/btx0424/OmniDrones/issues/67
  log: |
    Traceback (most recent call last):
      File "/home/user/Thesis/OmniDrones/scripts/train.py", line 104, in main
        policy = ALGOS[cfg.algo.name.lower()](
    TypeError: TDMPCPolicy.__init__() got multiple values for argument 'device'
- kind: missing-package
  source: https://github.com/stanfordnmbl/osim-rl/issues/27
  log: |
    >>> from osim.env import RunEnv
    Traceback (most recent call last):
      File "<stdin>", line 1, in <module>
    ImportError: No module named osim.env
- kind: missing-system-library
  source: https://github.com/silvery107/rl-mpc-locomotion/issues/19
  log: |
    ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory
- kind: missing-system-library
  source: https://github.com/NVlabs/RVT/issues/57
  log: |
    ImportError: libcoppeliaSim.so.1: cannot open shared object file: No such file or directory
- kind: dependency-drift
  missed: unknown
  source: https://github.com/stanfordnmbl/osim-rl/issues/98
  log: |
    ImportError: cannot import name RunEnv
- kind: gpu-not-exposed
  source: https://github.com/avisingh599/reward-learning-rl/issues/15
  log: |
    (pid=3343) 2019-08-13 11:02:51.856630: E tensorflow/stream_executor/cuda/cuda_driver.cc:300] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected
- kind: unknown
  source: https://github.com/huawei-noah/trustworthyAI/issues/53
  log: |2
      File "/root/miniconda3/envs/cdt/lib/python3.8/site-packages/castle/algorithms/gradient/rl/torch/models/actor_graph.py", line 139, in build_optim
        self.avg_baseline = self.alpha * self.avg_baseline + (1.0 - self.alpha) * reward_mean
    RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
- kind: gpu-arch-unsupported
  source: https://github.com/gensyn-ai/rl-swarm/issues/259
  log: |
    [rank0]:   File "/home/user/rl-swarm/.venv/lib/python3.12/site-packages/torch/utils/_device.py", line 104, in __torch_function__
    [rank0]:     return func(*args, **kwargs)
    [rank0]: RuntimeError: CUDA error: no kernel image is available for execution on the device
- kind: out-of-memory
  source: https://github.com/ShangtongZhang/DeepRL/issues/15
  log: |2
      File ".../DeepRL/DeepRL/component/replay.py", line 32, in feed
        self.states = np.empty((self.memory_size, ) + state.shape, dtype=self.dtype)
    MemoryError
- kind: out-of-memory
  source: https://github.com/google/dopamine/issues/13
  log: |
    MemoryError:
      In call to configurable 'WrappedReplayBuffer' (<unbound method WrappedReplayBuffer.__init__>)
      In call to configurable 'DQNAgent' (<unbound method DQNAgent.__init__>)
- kind: out-of-memory
  source: https://github.com/kzl/decision-transformer/issues/9
  log: |
    Loading from buffer 45 which has 0 already loaded
    Killed
- kind: out-of-memory
  source: https://github.com/datamllab/rlcard/issues/126
  log: |
    Process finished with exit code 137 (interrupted by signal 9: SIGKILL)
- kind: unknown
  source: https://github.com/Farama-Foundation/Minigrid/issues/387
  log: |2
      File "/home/user/miniconda3/envs/agent/lib/python3.9/site-packages/minigrid/minigrid_env.py", line 201, in __str__
        if i == self.agent_pos[0] and j == self.agent_pos[1]:
    TypeError: 'NoneType' object is not subscriptable
- kind: dependency-conflict
  source: https://github.com/Metta-AI/metta/issues/21
  log: |
    ERROR: Could not find a version that satisfies the requirement sample_factory>=2.1.2
- kind: dependency-drift
  source: https://github.com/tensorflow/agents/issues/299
  log: |
    AttributeError: module 'tensorflow_probability.python.util' has no attribute 'SeedStream'
      In call to configurable 'DqnAgent' (<function DqnAgent.__init__ at 0x7f2b9ae8cd90>)
- kind: missing-package
  source: https://github.com/googlecolab/colabtools/issues/5611
  log: |
    ModuleNotFoundError: No module named 'tf_agents'
- kind: protobuf-mismatch
  source: https://github.com/tensorflow/agents/issues/291
  log: |
    /tensorflow-2.1.0/python2.7/tensorflow_core/python/ops/resource_variable_ops.pyc in _variable_handle_from_shape_and_dtype(shape, dtype, shared_name, name, graph_mode, initial_value)
    --> 168     handle_data.shape_and_type.append(
        169         cpp_shape_inference_pb2.CppShapeInferenceResult.HandleShapeAndType(
    AttributeError: 'google.protobuf.pyext._message.RepeatedCompositeCo' object has no attribute 'append'
- kind: protobuf-mismatch
  source: https://github.com/jeffheaton/t81_558_deep_learning/issues/69
  log: |
    /usr/local/lib/python3.6/dist-packages/google/protobuf/any_pb2.py in <module>()
    ---> 21   create_key=_descriptor._internal_create_key,
    AttributeError: module 'google.protobuf.descriptor' has no attribute '_internal_create_key'
- kind: unknown
  source: https://github.com/openai/maddpg/issues/22
  log: |2
     File "train.py", line 12, in <module>
        import maddpg
    ModuleNotFoundError: No module named 'maddpg'
- kind: dependency-drift
  source: https://github.com/openai/maddpg/issues/6
  log: |2
      File "train.py", line 106, in train
        obs_n = env.reset()
      File "~/gym/gym/core.py", line 71, in reset
        raise NotImplementedError
    NotImplementedError
- kind: dependency-drift
  missed: unknown
  source: https://github.com/shariqiqbal2810/maddpg-pytorch/issues/15
  log: |2
      File "/home/user/MADDPG/maddpg-pytorch-master/utils/make_env.py", line 47, in make_env
        discrete_action=discrete_action)
    TypeError: __init__() got an unexpected keyword argument 'discrete_action'
- kind: unknown
  source: https://github.com/openai/maddpg/issues/36
  log: |2
      File "train.py", line 182, in train
        rew_file_name = arglist.plots_dir + arglist.exp_name + '_rewards.pkl'
    TypeError: must be str, not NoneType
- kind: dependency-drift
  missed: unknown
  source: https://github.com/shariqiqbal2810/MAAC/issues/7
  log: |2
      File "/home/user/multiagent-particle-envs-master/bin/interactive.py", line 26, in <module>
        env.render()
      File "/home/user/anaconda3/envs/shyang/lib/python3.6/site-packages/gym/core.py", line 108, in render
        raise NotImplementedError
    NotImplementedError
- kind: python-mismatch
  missed: unknown
  source: https://github.com/tomsilver/pddlgym/issues/91
  log: |2
      File "/pddlgym/pddlgym/__init__.py", line 35
        **other_args}),
         ^
    SyntaxError: invalid syntax
- kind: python-mismatch
  source: https://github.com/pathak22/noreward-rl/issues/38
  log: |2
      File "/anaconda3/lib/python3.7/site-packages/universe/envs/diagnostics.py", line 94
        async = self.qr_pool.apply_async(self.method, (self._last_img, time.time(), available_at))
              ^
    SyntaxError: invalid syntax
- kind: dependency-drift
  missed: unknown
  source: https://github.com/aviralkumar2907/CQL/issues/15
  log: |2
      File "/home/user/rlkit/rlkit/torch/sac/policies/base.py", line 11, in <module>
        from rlkit.torch.core import torch_ify, elem_or_tuple_to_numpy
    ImportError: cannot import name 'elem_or_tuple_to_numpy' from 'rlkit.torch.core' (/home/user/rlkit/rlkit/torch/core.py)
- kind: dependency-drift
  source: https://github.com/pytorch/rl/issues/1308
  log: |
    ImportError: dlopen(/Users/user/opt/anaconda3/envs/hrl2/lib/python3.9/site-packages/torchrl/_torchrl.so, 0x0002): Symbol not found: __ZN8pybind116detail11type_casterIN2at6TensorEvE4castERKS3_NS_19return_value_policyENS_6handleE
- kind: python-mismatch
  missed: unknown
  source: https://github.com/facebookresearch/ReAgent/issues/11
  log: |2
        possible_next_actions: np.ndarray, reward_timelines, ds,
                             ^
    SyntaxError: invalid syntax
- kind: unknown
  source: https://github.com/inarikami/keras-rl2/issues/20
  log: |
    AttributeError: module 'rl' has no attribute '__version__'
- kind: unknown
  source: https://github.com/thu-ml/tianshou/issues/766
  log: |
    in load_buffer_d4rl replay_buffer = ReplayBuffer.from_data(TypeError: ReplayBuffer.from_data() missing 2 required positional arguments: 'terminated' and 'truncated'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/takuseno/d3rlpy/issues/312
  log: |
    TypeError: load() missing 1 required positional argument: 'buffer'
- kind: unknown
  source: https://github.com/astooke/rlpyt/issues/164
  log: |2
      File "/home/user/Projects/myproj/src/rlpyt/rlpyt/agents/base.py", line 84, in initialize
        **self.model_kwargs)
    TypeError: 'NoneType' object is not callable
- kind: unknown
  source: https://github.com/araffin/robotics-rl-srl/issues/57
  log: |
    train.py: error: argument --env: invalid choice: 'CarRacingGymEnv-v0' (choose from 'KukaButtonGymEnv-v0', 'MobileRobotGymEnv-v0')
- kind: dependency-drift
  source: https://github.com/google-deepmind/mujoco_playground/issues/98
  log: |
    ImportError: cannot import name 'BraxEnvWrapper' from 'mujoco_playground'
- kind: missing-system-library
  source: https://github.com/hom-bahrani/Gymnasium-Colaboratory-RL/issues/1
  log: |
    FileNotFoundError: [Errno 2] No such file or directory: 'Xvfb'
- kind: no-display
  source: https://github.com/openai/gym/issues/637
  log: |
    xvfb-run: error: Xvfb failed to start
- kind: no-display
  source: https://github.com/openai/gym/issues/1252
  log: |
    GLFW error (code %d): %s 65542 b'EGL: Failed to get EGL display: Success'
    Creating window glfw
    GLFW error (code %d): %s 65542 b'GLX: No GLXFBConfigs returned'
    GLFW error (code %d): %s 65545 b'GLX: Failed to find a suitable GLXFBConfig'
- kind: no-display
  source: https://github.com/facebookresearch/House3D/issues/16
  log: |
    X Error of failed request:  GLXBadFBConfig
      Major opcode of failed request:  154 (GLX)
- kind: no-display
  source: https://github.com/openai/gym/issues/517
  log: |
    X Error or failed request: BadBatch (invalid parameter attributes)
       Major opcode of failed requests: 72 (X_PutImage)
- kind: no-display
  source: https://github.com/openai/gym/issues/2048
  log: |2
      File "/usr/local/lib/python3.6/dist-packages/pyglet/canvas/xlib.py", line 123, in __init__
        raise NoSuchDisplayException('Cannot connect to "%s"' % name)
    pyglet.canvas.xlib.NoSuchDisplayException: Cannot connect to "None"
- kind: missing-system-library
  source: https://github.com/huggingface/deep-rl-class/issues/381
  log: |
    -> 1863                     raise child_exception_type(errno_num, err_msg, err_filename)
       1864                 raise child_exception_type(err_msg)
    FileNotFoundError: [Errno 2] No such file or directory: 'Xvfb'
- kind: missing-data
  source: https://github.com/autonomousvision/navsim/issues/159
  log: |
    FileNotFoundError: [Errno 2] No such file or directory: '~/navsim_workspace/dataset/sensor_blobs/test/2021.08.30.16.16.44_veh-40_01099_01351/CAM_F0/e06ab145b84e55c3.jpg' [repeated 10x across cluster]
- kind: unknown
  source: https://github.com/vlmaps/vlmaps/issues/60
  log: |
    FileNotFoundError: [Errno 2] No such file or directory: '/home/user/vlmaps_dataset/5LpN3gDmAk7_1/vlmap_obj_nav_results'
- kind: missing-data
  source: https://github.com/prince687028/TravelUAV/issues/10
  log: |
    can not find scene file: ModernCityMap
- kind: missing-system-library
  source: https://github.com/openai/gym/issues/218
  log: |2
          File "/home/user/anaconda2/lib/python2.7/subprocess.py", line 540, in check_call
            raise CalledProcessError(retcode, cmd)
        subprocess.CalledProcessError: Command '['cmake', '-DCMAKE_BUILD_TYPE=Release', '-DBUILD_PYTHON=ON', '-DBUILD_JAVA=OFF']' returned non-zero exit status 1
- kind: dependency-drift
  missed: unknown
  source: https://github.com/hiyouga/LlamaFactory/issues/495
  log: |
    'DPOPeftTrainer' object has no attribute 'accelerator'
- kind: dependency-drift
  source: https://github.com/HumanCompatibleAI/imitation/issues/757
  log: |
    'Box' object has no attribute 'is_np_flattenable'
- kind: missing-package
  missed: unknown
  source: https://github.com/MushroomRL/mushroom-rl/issues/97
  log: |
    TypeError: 'NoneType' object is not callable
- kind: missing-package
  source: https://github.com/ray-project/ray/issues/1364
  log: |2
      File "/home/user/ray/python/ray/rllib/ppo/runner.py", line 5, in <module>
        import gym.spaces
    ModuleNotFoundError: No module named 'gym'
- kind: missing-package
  source: https://github.com/stanfordnmbl/osim-rl/issues/32
  log: |
    ImportError: No module named gym
- kind: missing-package
  source: https://github.com/pytorch/rl/issues/1394
  log: |2
      File "/usr/local/lib/python3.8/dist-packages/torchrl/envs/libs/gym.py", line 588, in __init__
        self._set_gym_args(kwargs)
      File "/usr/local/lib/python3.8/dist-packages/torchrl/_utils.py", line 300, in unsupported
        raise ModuleNotFoundError(
    ModuleNotFoundError: Supported version of '_set_gym_args' has not been found.
- kind: unknown
  source: https://github.com/bfilar/malware_rl/issues/4
  log: |
    File "random_agent.py", line 27, in <module>
        env = gym.make('ember-train-v0')
      File "/.../python3.7/site-packages/gym/envs/registration.py", line 60, in make
        env = cls(**_kwargs)
    TypeError: __init__() missing 1 required positional argument: 'output_path'
- kind: missing-package
  source: https://github.com/seungjaeryanlee/osim-rl-helper/issues/7
  log: |2
        from rl.agents import DDPGAgent
    ModuleNotFoundError: No module named 'rl'
- kind: gpu-out-of-memory
  source: https://github.com/isayev/ReLeaSE/issues/4
  log: |
    RuntimeError: cuda runtime error (2) : out of memory at /opt/conda/conda-bld/pytorch_1525909934016/work/aten/src/THC/generic/THCTensorMath.cu:35
- kind: gpu-out-of-memory
  source: https://github.com/zhejz/carla-roach/issues/15
  log: |
    CUDA error: out of memory
- kind: dependency-drift
  source: https://github.com/RU-Automated-Reasoning-Group/pi-PRL/issues/1
  log: |
    not enough values to unpack (expected 5, got 4)
    Timeout Error raised... Trying again
    Traceback (most recent call last):
      File "/home/user/Documents/Analogy/code/pi-PRL/mjrl/algos/batch_reinforce.py", line 84, in train_step
        paths = trajectory_sampler.sample_paths(**input_dict)
      File "/home/user/Documents/Analogy/code/pi-PRL/mjrl/samplers/core.py", line 144, in sample_paths
        for result in results:
    TypeError: 'NoneType' object is not iterable
- kind: numpy-abi
  source: https://github.com/vwxyzjn/cleanrl/issues/417
  log: |
    /home/user/.local/lib/python3.10/site-packages/torch/random.py:42: UserWarning: Failed to initialize NumPy: module compiled against API version 0x10 but this version of numpy is 0xe (Triggered internally at  /root/pytorch/torch/csrc/utils/tensor_numpy.cpp:68.)
      return default_generator.manual_seed(seed)
- kind: dependency-drift
  missed: unknown
  source: https://github.com/prasoongoyal/rl-learn/issues/2
  log: |
    terminate called after throwing an instance of 'char const*'
    Aborted (core dumped)
- kind: dependency-drift
  missed: missing-package
  source: https://github.com/pairlab/leibnizgym/issues/2
  log: |
    Importing module 'rlgpu_37' (/workspace7/isaacgym/python/isaacgym/_bindings/linux-x86_64/rlgpu_37.so)
    Traceback (most recent call last):
      File "rlg_train.py", line 10, in <module>
        from rlgpu.utils.config import set_np_formatting, set_seed
    ModuleNotFoundError: No module named 'rlgpu'
- kind: numpy-removed-alias
  source: https://github.com/ZiwenZhuang/parkour/issues/45
  log: |2
      File "/home/user/IsaacGym_Preview_4_Package/isaacgym/python/isaacgym/torch_utils.py", line 135, in <module>
        def get_axis_params(value, axis_idx, x_value=0., dtype=np.float, n_dims=3):
      File "/home/user/miniconda3/envs/parkour/lib/python3.8/site-packages/numpy/__init__.py", line 305, in __getattr__
        raise AttributeError(__former_attrs__[attr])
    AttributeError: module 'numpy' has no attribute 'float'.
- kind: dependency-drift
  source: https://github.com/NVlabs/mimicgen/issues/37
  log: |
    [robosuite WARNING] Could not import robosuite_models. Some robots may not be available. If you want to use these robots, please install robosuite_models from source (https://github.com/ARISE-Initiative/robosuite_models) or through pip install. (__init__.py:30)
    Traceback (most recent call last):
      File "/Users/user/Desktop/robotDB/mimicgen/mimicgen/scripts/demo_random_action.py", line 9, in <module>
        from robosuite.controllers import load_controller_config
    ImportError: cannot import name 'load_controller_config' from 'robosuite.controllers' (/Users/user/Desktop/robotDB/robosuite/robosuite/controllers/__init__.py)
- kind: dependency-drift
  source: https://github.com/ARISE-Initiative/robomimic/issues/212
  log: |
    /usr/local/lib/python3.10/dist-packages/robosuite/controllers/composite/__init__.py in composite_controller_factory(type, sim, robot_model, grippers)
          7 def composite_controller_factory(type, sim, robot_model, grippers):
    ----> 8     assert type in REGISTERED_COMPOSITE_CONTROLLERS_DICT, f"{type} controller is specified, but not imported or loaded"

    AssertionError: OSC_POSE controller is specified, but not imported or loaded
- kind: unknown
  source: https://github.com/ARISE-Initiative/robomimic/issues/105
  log: |
    robomimic/robomimic/envs/env_robosuite.py", line 187, in render
        if self.use_depth_obs:
    AttributeError: 'EnvRobosuite' object has no attribute 'use_depth_obs'
- kind: dependency-drift
  source: https://github.com/oxwhirl/pymarl/issues/53
  log: |2
     File "/home/user/anaconda3/envs/LIIR/lib/python3.6/site-packages/smac/env/starcraft2/starcraft2.py", line 292, in _launch
        self._run_config = run_configs.get(version=self.game_version)
    TypeError: get() got an unexpected keyword argument 'version'
- kind: missing-system-library
  source: https://github.com/clvrai/goal_prox_il/issues/2
  log: |
    error: command '/usr/bin/mpicc' failed with exit code 1
    [end of output]

    note: This error originates from a subprocess, and is likely not a problem with pip.
    error: legacy-install-failure

    × Encountered error while trying to install package.
    ╰─> mpi4py
- kind: missing-system-library
  source: https://github.com/Farama-Foundation/Gymnasium/issues/1309
  log: |
    ERROR: Could not build wheels for box2d-py, which is required to install pyproject.toml-based projects
- kind: unknown
  source: https://github.com/jcwleo/mario_rl/issues/23
  log: |
    Traceback (most recent call last):
      File "mario_ppo.py", line 413, in <module>
        rewards = np.hstack(rewards) * reward_scale
    NameError: name 'reward_scale' is not defined
- kind: dependency-drift
  source: https://github.com/aravindr93/mjrl/pull/9
  log: |2
      File ".../mjrl/mjrl/samplers/trajectory_sampler.py", line 33, in sample_paths_parallel
        return base_sampler.do_rollout(N, policy, T, None, env_name, pegasus_seed)
      File "...mjrl/mjrl/samplers/base_sampler.py", line 30, in do_rollout
        if pegasus_seed is not None: env.env._seed(pegasus_seed)
    AttributeError: 'TimeLimit' object has no attribute '_seed'
- kind: dependency-drift
  source: https://github.com/unitreerobotics/unitree_rl_lab/issues/120
  log: |2
      File "scripts/rsl_rl/play.py", line 137, in main
        policy_nn = runner.alg.policy
    AttributeError: 'PPO' object has no attribute 'policy'
    During handling of the above exception, another exception occurred:
    Traceback (most recent call last):
      File "scripts/rsl_rl/play.py", line 140, in main
        policy_nn = runner.alg.actor_critic
    AttributeError: 'PPO' object has no attribute 'actor_critic'
- kind: dependency-drift
  source: https://github.com/zitongbai/legged_lab/issues/20
  log: |
    Traceback (most recent call last):
      File "/home/user/amp/AMPlab/legged_lab/scripts/rsl_rl/train.py", line 93, in <module>
        from isaaclab_rl.rsl_rl import RslRlBaseRunnerCfg, RslRlVecEnvWrapper
    ImportError: cannot import name 'RslRlBaseRunnerCfg' from 'isaaclab_rl.rsl_rl' (/home/user/isaaclab/IsaacLab/source/isaaclab_rl/isaaclab_rl/rsl_rl/__init__.py)
- kind: dependency-drift
  source: https://github.com/Zhefan-Xu/isaac-go2-ros2/issues/21
  log: |
    2025-07-16T15:10:33Z [11,429ms] [Error] [omni.kit.app._impl] [py stderr]:   File "/home/user/WorkSpace/Project/Isaac-go2/isaac-go2-ros2/go2/go2_ctrl.py", line 7, in <module>
    2025-07-16T15:10:33Z [11,429ms] [Error] [omni.kit.app._impl] [py stderr]:     from isaaclab_tasks.utils.wrappers.rsl_rl import RslRlVecEnvWrapper, RslRlOnPolicyRunnerCfg
    2025-07-16T15:10:33Z [11,429ms] [Error] [omni.kit.app._impl] [py stderr]: ModuleNotFoundError: No module named 'isaaclab_tasks.utils.wrappers'
- kind: dependency-drift
  source: https://github.com/HighTorque-Robotics/Mini-Pi-Plus_BeyondMimic/issues/1
  log: |2
      File "/home/user/Mini-Pi-Plus_BeyondMimic/scripts/rsl_rl/train.py", line 62, in <module>
        from isaaclab.utils.io import dump_pickle, dump_yaml
    ImportError: cannot import name 'dump_pickle' from 'isaaclab.utils.io' (/home/user/IsaacLab/source/isaaclab/isaaclab/utils/io/__init__.py)
- kind: dependency-drift
  source: https://github.com/Open-X-Humanoid/TienKung-Lab/issues/11
  log: |2
      File "/home/user/CodeRespository/TienKung-Lab/legged_lab/scripts/train.py", line 24, in <module>
        from rsl_rl.runners import AmpOnPolicyRunner, OnPolicyRunner
    ImportError: cannot import name 'AmpOnPolicyRunner' from 'rsl_rl.runners' (/opt/venv/env_isaaclab/lib/python3.10/site-packages/rsl_rl/runners/__init__.py)
- kind: dependency-drift
  source: https://github.com/unitreerobotics/unitree_rl_lab/issues/104
  log: |
    unitree_rl_lab/scripts/rsl_rl/play.py", line 59, in <module>
    from isaaclab.utils.pretrained_checkpoint import get_published_pretrained_checkpoint
    ModuleNotFoundError: No module named 'isaaclab.utils.pretrained_checkpoint'
- kind: unknown
  source: https://github.com/p-christ/Deep-Reinforcement-Learning-Algorithms-with-PyTorch/issues/72
  log: |2
      File "Mountain_Car.py", line 3, in <module>
        from agents.policy_gradient_agents.PPO import PPO
    ModuleNotFoundError: No module named 'agents'
- kind: missing-package
  source: https://github.com/AI4Finance-Foundation/ElegantRL/issues/124
  log: |2
     File "eRL_demo_MADDPG.py", line 1465, in mpe_make_env
        from multiagent.environment import MultiAgentEnv
    ModuleNotFoundError: No module named 'multiagent'
- kind: unknown
  source: https://github.com/TU-Delft-AI-Energy-Lab/MARL-iDR-Multi-Agent-Reinforcement-Learning-for-Incentive-based-Residential-Demand-Response/issues/2
  log: |2
      File "/content/drive/MyDrive/MARL/MARL/main.py", line 18, in <module>
        from params import EPISODES, TIME_STEPS_TEST, TRAINING_START_DAY, NUM_RL_AGENTS, \
    ImportError: cannot import name 'AGENT_CLASS' from 'params' (/content/drive/MyDrive/MARL/MARL/params.py)
- kind: dependency-drift
  source: https://github.com/ikostrikov/pytorch-ddpg-naf/issues/5
  log: |2
      File "/home/user/pytorch-ddpg-naf/naf.py", line 126, in update_parameters
        loss.backward()
      File "/home/user/anaconda3/lib/python3.6/site-packages/torch/autograd/__init__.py", line 98, in backward
        variables, grad_variables, retain_graph)
    RuntimeError: element 0 of variables tuple is volatile
- kind: dependency-drift
  missed: unknown
  source: https://github.com/thu-ml/tianshou/issues/37
  log: |2
      File "/home/user/github/tianshou-new/tianshou/policy/modelfree/sac.py", line 131, in learn
        actor_loss.backward()
      File "/home/user/.local/lib/python3.6/site-packages/torch/autograd/__init__.py", line 100, in backward
        allow_unreachable=True)  # allow_unreachable flag
    RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.cuda.FloatTensor [128, 1]], which is output 0 of TBackward, is at version 2; expected version 1 instead.
- kind: dependency-drift
  source: https://github.com/Farama-Foundation/Gymnasium/issues/1421
  log: |2
      File "XXXX/.venv/lib/python3.12/site-packages/gymnasium/envs/__init__.py", line 189, in _raise_mujoco_py_error
        raise ImportError(
    ImportError: The mujoco v2 and v3 based environments have been moved to the gymnasium-robotics project (https://github.com/Farama-Foundation/gymnasium-robotics).
- kind: dependency-drift
  missed: unknown
  source: https://github.com/openai/gym/issues/62
  log: |2
      File "gym/envs/registration.py", line 13, in load
        result = entry_point.load(False)
      File "/usr/local/anaconda/lib/python2.7/site-packages/setuptools-20.7.0-py2.7.egg/pkg_resources/__init__.py", line 2235, in resolve
    ImportError: No module named None
- kind: dependency-drift
  source: https://github.com/Ram81/pirlnav/issues/1
  log: |2
      File "/home/user/code/rep/pirlnav/habitat-lab/habitat/sims/habitat_simulator/habitat_simulator.py", line 83, in overwrite_config
        """
    NameError: linear_acceleration is not found on habitat_sim but is found on habitat_lab config.
                        It's also not in the list of keys to ignore: {'sensors', 'start_position', 'mass', 'is_set_start_state', 'start_rotation'}
                        Did you make a typo in the config?
- kind: dependency-drift
  source: https://github.com/bagh2178/SG-Nav/issues/2
  log: |2
      File "SG_Nav.py", line 1357, in main
        challenge = habitat.Challenge(eval_remote=False, split_l=args.split_l, split_r=args.split_r)
    TypeError: __init__() got an unexpected keyword argument 'split_l'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/xiaotianliu01/DQN-with-MCTS-on-Adaptive-Bitrate/issues/1
  log: |2
      File "C:\Users\user\Desktop\DQN-with-MCTS-on-Adaptive-Bitrate-main\test.py", line 163, in main
        initial_non_ten, done = env.reset(test_set_path, test_bw_path, train=False)
    TypeError: reset() takes 1 positional argument but 3 were given
- kind: dependency-drift
  source: https://github.com/SofaDefrost/SofaGym/issues/66
  log: |2
      File "/home/user/.local/lib/python3.8/site-packages/rlberry/__init__.py", line 12, in <module>
        configure_logging(level="INFO")
      File "/home/user/.local/lib/python3.8/site-packages/rlberry/utils/logging.py", line 112, in configure_logging
        gym.logger.set_level(
    AttributeError: module 'gymnasium.logger' has no attribute 'set_level'
- kind: unknown
  source: https://github.com/rohanNkhaire/RL_SB3_carla/issues/1
  log: |2
      File "/home/user/Downloads/RL_SB3_carla-master/agent/env.py", line 152, in generate_route
        self.vehicle.set_simulate_physics(False)  # Reset the car's physics
    AttributeError: 'CarlaEnv' object has no attribute 'vehicle'
- kind: dependency-drift
  source: https://github.com/GokulNC/Setting-Up-CARLA-Reinforcement-Learning/issues/3
  log: |2
      File "/home/user/GWM/Reinforcement_Learning/Setting-Up-CARLA-RL/Environment/carla_environment_wrapper.py", line 9, in <module>
        from carla.client import CarlaClient
    ImportError: No module named 'carla.client'
- kind: unknown
  source: https://github.com/openai/baselines/issues/511
  log: |
    baselines/acktr/run_atari.py", line 9, in <module>
        from baselines.common.policies import cnn
    ImportError: cannot import name 'cnn'
- kind: dependency-drift
  source: https://github.com/openai/baselines/issues/79
  log: |2
      File "run_atari.py", line 4, in <module>
        from baselines import bench
    ImportError: cannot import name 'bench'
- kind: missing-package
  source: https://github.com/XinZhang525/cGAIL/issues/1
  log: |2
      File "/home/user/programs/cGAIL-master/a2c_ppo_acktr/envs.py", line 7, in <module>
        from baselines import bench
    ModuleNotFoundError: No module named 'baselines'
- kind: dependency-drift
  source: https://github.com/openai/baselines/issues/315
  log: |2
      File "/home/user/baselines/baselines/common/cmd_util.py", line 7, in <module>
        from gym.wrappers import FlattenDictWrapper
    ImportError: cannot import name 'FlattenDictWrapper'
- kind: dependency-drift
  source: https://github.com/chris-chris/pysc2-examples/issues/12
  log: |2
      File "C:\Users\user\Documents\PySC2\train\a2c\policies.py", line 3, in <module>
        from baselines.acktr.utils import conv, fc, dense, conv_to_fc, sample, kl_div
    ImportError: cannot import name 'conv'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/lnpalmer/A2C/issues/1
  log: |2
      File "main.py", line 35, in <module>
        venv = RenderSubprocVecEnv(env_fns, args.render_interval)
    TypeError: Can't instantiate abstract class RenderSubprocVecEnv with abstract methods step_async, step_wait
- kind: unknown
  source: https://github.com/nvidia-isaac/WBC-AGILE/pull/51
  log: |2
      File "agile/rl_env/tasks/tracking/g1/flat_env_cfg.py", line 16, in <module>
          from typing import MISSING
      ImportError: cannot import name 'MISSING' from 'typing'
- kind: dependency-drift
  source: https://github.com/openai/roboschool/issues/178
  log: |2
      File "test.py", line 6, in <module>
        env.render()
      File "/home/user/.local/lib/python3.6/site-packages/gym/core.py", line 244, in render
        return self.env.render(mode, **kwargs)
    TypeError: render() missing 1 required positional argument: 'close'
- kind: no-display
  source: https://github.com/Farama-Foundation/Metaworld/issues/34
  log: |
    GLFW error (code %d): %s 65542 b'EGL: Failed to get EGL display: Success'
    Creating window glfw
    X Error of failed request:  255
      Major opcode of failed request:  155 (GLX)
- kind: unknown
  source: https://github.com/learnsyslab/gym-pybullet-drones/issues/230
  log: |2
      File "C:\WORKSPACE\Research\gym-pybullet-drones\gym_pybullet_drones\examples\learn.py", line 32, in <module>
        from gym_pybullet_drones.utils.Logger import Logger
    ModuleNotFoundError: No module named 'gym_pybullet_drones'
- kind: missing-package
  source: https://github.com/namsan96/SiMPL/issues/1
  log: |2
      File "/home/user/PycharmProjects/SiMPL/simpl/rl/policy/policy.py", line 8, in <module>
        from torch_truncnorm import TruncatedNormal
    ModuleNotFoundError: No module named 'torch_truncnorm'
- kind: missing-package
  source: https://github.com/RealVNF/DeepCoord/issues/1
  log: |2
      File "D:\Deep reinforcement learning programming\DeepCoord-master\src\rlsp\agents\rlsp_ddpg.py", line 5, in <module>
        from rl.agents import DDPGAgent
    ModuleNotFoundError: No module named 'rl'
- kind: python-mismatch
  missed: unknown
  source: https://github.com/befelix/lyapunov-learning/issues/1
  log: |
    lyapunov-learning/safe_learning/__init__.py in <module>
    ----> 1 from utilities import *
          2 from safe_learning import *

    ModuleNotFoundError: No module named 'utilities'
- kind: unknown
  source: https://github.com/eliorby/reinforcement-learning/issues/4
  log: |2
      File "~/reinforcement-learning/reinforcement_learning/deep_RL/utils/cmdline_play.py", line 5, in <module>
        from tests.test_deep_rl.test_dql import play_dql
    ModuleNotFoundError: No module named 'tests'
- kind: missing-package
  source: https://github.com/flow-project/flow/issues/290
  log: |2
      File "/home/user/flow/flow/envs/multiagent_env.py", line 10, in <module>
        from ray.rllib.env import MultiAgentEnv
    ModuleNotFoundError: No module named 'ray'
- kind: dependency-drift
  source: https://github.com/keras-rl/keras-rl/issues/371
  log: |
    /usr/local/lib/python3.6/dist-packages/rl/agents/dqn.py in __init__(self, model, policy, test_policy, enable_double_dqn, enable_dueling_network, dueling_type, *args, **kwargs)
    --> 108         if hasattr(model.output, '__len__') and len(model.output) > 1:
    /usr/local/lib/python3.6/dist-packages/tensorflow/python/keras/engine/keras_tensor.py in __len__(self)
    --> 240     raise TypeError('Keras symbolic inputs/outputs do not '
        241                     'implement `__len__`. You may be '

    TypeError: Keras symbolic inputs/outputs do not
- kind: unknown
  source: https://github.com/keras-rl/keras-rl/issues/78
  log: |2
      File "keras_rl_test.py", line 50, in <module>
        dqn.fit(env, nb_steps=50000, visualize=True, verbose=2, callbacks=[tb])
      File "/home/user/anaconda/lib/python2.7/site-packages/rl/core.py", line 41, in fit
        callbacks.set_model(self)
      File "/home/user/anaconda/lib/python2.7/site-packages/keras/callbacks.py", line 51, in set_model
        callback.set_model(model)
      File "/home/user/anaconda/lib/python2.7/site-packages/keras/callbacks.py", line 584, in set_model
        for layer in self.model.layers:
    AttributeError: 'DQNAgent' object has no attribute 'layers'
- kind: dependency-drift
  source: https://github.com/stanfordnmbl/osim-rl/issues/71
  log: |2
      File "example.py", line 82, in <module>
        agent.compile(Adam(lr=.001, clipnorm=1.), metrics=['mae'])
      File "/opensim-rl/lib/python2.7/site-packages/rl/agents/ddpg.py", line 163, in compile
        updates = actor_optimizer.get_updates(self.actor.trainable_weights, self.actor.constraints, None)
    AttributeError: 'Sequential' object has no attribute 'constraints'
- kind: unknown
  source: https://github.com/isaac-sim/IsaacLab/issues/843
  log: |
    .../IsaacLab/source/extensions/omni.isaac.lab/omni/isaac/lab/scene/interactive_scene.py", line 428, in _add_entities_from_cfg
    target_frame.prim_path = target_frame.prim_path.format(ENV_REGEX_NS=self.env_regex_ns)
    AttributeError: 'dict' object has no attribute 'prim_path'
- kind: dependency-drift
  source: https://github.com/Hellod035/LeggedLab/issues/25
  log: |2
      File "/home/user/Lab/IsaacLab/source/isaaclab/isaaclab/managers/reward_manager.py", line 149, in compute
        value = term_cfg.func(self._env, **term_cfg.params) * term_cfg.weight * dt
      File "/home/user/Project/LeggedLab/legged_lab/mdp/rewards.py", line 30, in track_lin_vel_xy_yaw_frame_exp
        vel_yaw = math_utils.quat_apply_inverse(
    AttributeError: module 'isaaclab.utils.math' has no attribute 'quat_apply_inverse'. Did you mean: 'quat_rotate_inverse'?
- kind: missing-system-library
  source: https://github.com/openai/mujoco-py/issues/772
  log: |2
      File "/usr/local/lib/python3.8/dist-packages/mujoco_py/builder.py", line 120, in _ensure_set_env_var
        raise Exception("\nMissing path to your environment variable. \n"
    Exception: 
    Missing path to your environment variable. 
    Please add following line to .bashrc:
    export LD_LIBRARY_PATH=$LD_LIBRARY_PATH:/root/.mujoco/mujoco210/bin
- kind: python-mismatch
  source: https://github.com/openai/mujoco-py/issues/789
  log: |2
      File "/Users/user/anaconda3/envs/drone_pybullet/lib/python3.10/site-packages/mujoco_py/builder.py", line 130, in load_dynamic_ext
        return loader.load_module()
    ImportError: dlopen(/Users/user/anaconda3/envs/drone_pybullet/lib/python3.10/site-packages/mujoco_py/generated/cymj_2.1.2.14_310_macextensionbuilder_310.so, 0x0002): symbol not found in flat namespace '__PyGen_Send'
- kind: dependency-drift
  source: https://github.com/openai/mujoco-py/issues/80
  log: |2
      File "C:\Users\user\Anaconda3\lib\site-packages\gym\envs\mujoco\mujoco_env.py", line 12, in <module>
        from mujoco_py.mjlib import mjlib
    ImportError: No module named 'mujoco_py.mjlib'
- kind: dependency-drift
  source: https://github.com/openai/mujoco-py/issues/464
  log: |2
        File "test_mujoco.py", line 3, in <module>
        mj_path, _ = mujoco_py.utils.discover_mujoco()
    AttributeError: module 'mujoco_py' has no attribute 'utils'
- kind: platform-mismatch
  missed: python-mismatch
  source: https://github.com/leggedrobotics/legged_gym/issues/21
  log: |
    *** Warning: failed to preload PhysX libs
      File "c:\users\user\desktop\eth massive parallel drl\eth_anymal\isaacgym\python\isaacgym\gymapi.py", line 101, in _import_active_version
        raise RuntimeError("No gym module found for the active version of Python (%d.%d)" % (major, minor))
    RuntimeError: No gym module found for the active version of Python (3.8)
- kind: missing-package
  source: https://github.com/OpenRLHF/OpenRLHF/issues/400
  log: |2
      File "/usr/local/lib/python3.10/dist-packages/openrlhf/trainer/ray/ppo_actor.py", line 85, in __init__
        import vllm
    ModuleNotFoundError: No module named 'vllm'
- kind: python-mismatch
  source: https://github.com/Dentosal/python-sc2/issues/81
  log: |2
      File "/home/user/miniconda2/envs/py35/lib/python3.5/site-packages/sc2/maps.py", line 24
        raise KeyError(f"Map '{name}' was not found. Please put the map file in \"/StarCraft II/Maps/\".")
    SyntaxError: invalid syntax
- kind: unknown
  source: https://github.com/chris-chris/pysc2-examples/issues/16
  log: |2
      File "train_mineral_shards.py", line 168, in main
        env = SubprocVecEnv(FLAGS.num_agents + FLAGS.num_scripts, FLAGS.map)
    TypeError: __init__() missing 1 required positional argument: 'map_name'
- kind: unknown
  source: https://github.com/openai/maddpg/issues/4
  log: |2
      File "train.py", line 9, in <module>
        import maddpg.common.tf_util as U
    ImportError: No module named common.tf_util
- kind: dependency-drift
  source: https://github.com/shariqiqbal2810/maddpg-pytorch/issues/40
  log: |2
      File "D:\GithubProject\py\maddpg-pytorch-master\utils\env_wrappers.py", line 125, in <listcomp>
        results = [env.reset() for env in self.envs]
      File "E:\anaconda\lib\site-packages\gym\core.py", line 66, in reset
        raise NotImplementedError
    NotImplementedError
- kind: unknown
  source: https://github.com/Git-123-Hub/maddpg-pettingzoo-pytorch/issues/5
  log: |
    main.py: error: the following arguments are required: env_name
- kind: missing-package
  source: https://github.com/shakenes/vizdoomgym/issues/9
  log: |2
      File ".../vizdoomgym/vizdoomgym/envs/vizdoomenv.py", line 3, in <module>
        import vizdoom.vizdoom as vzd
    ModuleNotFoundError: No module named 'vizdoom'
- kind: dependency-drift
  source: https://github.com/openai/retro/issues/262
  log: |
    Exception has occurred: ModuleNotFoundError
    No module named 'gym.envs.classic_control.rendering'
      File "[C:\[...]\random-bot.py]()", line 8, in main
        env.render()
- kind: unknown
  source: https://github.com/IntelLabs/coach/issues/69
  log: |2
      File "/home/user/test/RL/coach/environments/environment_wrapper.py", line 81, in observation
        assert False
    AssertionError
- kind: unknown
  source: https://github.com/minerllabs/minerl/issues/691
  log: |2
      File "/mnt/c/Users/user/desktop/minerl.py", line 2, in <module>
        import minerl
      File "/mnt/c/Users/user/desktop/minerl.py", line 4, in <module>
        env = gym.make("MineRLBasaltFindCave-v0")
      File "/home/user/.local/lib/python3.10/site-packages/gym/envs/registration.py", line 167, in spec
        raise error.UnregisteredEnv("No registered env with id: {}".format(id))
    gym.error.UnregisteredEnv: No registered env with id: MineRLBasaltFindCave-v0
- kind: unknown
  source: https://github.com/junxiaosong/AlphaZero_Gomoku/issues/114
  log: |2
      File "C:\Users\user\Desktop\uGo\mcts_alphaZero.py", line 152, in get_move_probs
        acts, visits = zip(*act_visits)
    ValueError: not enough values to unpack (expected 2, got 0)
- kind: python-mismatch
  missed: unknown
  source: https://github.com/yenchenlin/DeepLearningFlappyBird/pull/14
  log: |2
      File "deep_q_network.py", line 153, in trainNetwork
        minibatch = random.sample(D, BATCH)
      File "/home/user/anaconda3/envs/tensorflow/lib/python3.4/random.py", line 311, in sample
        raise TypeError("Population must be a sequence or set.  For dicts, use list(d).")
    TypeError: Population must be a sequence or set.  For dicts, use list(d).
- kind: dependency-drift
  source: https://github.com/rll/rllab/issues/254
  log: |2
      File "/home/user/PycharmProjects/rllab2/rllab/envs/gym_env.py", line 9, in <module>
        from gym.wrappers.monitoring import logger as monitor_logger
    ImportError: cannot import name logger
- kind: unknown
  source: https://github.com/openai/spinningup/issues/76
  log: |2
      File "/home/user/spinningup/spinup/utils/run_utils.py", line 162, in thunk_plus
        thunk(**kwargs)
    TypeError: ppo() got an unexpected keyword argument 'ecp_name'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/openai/baselines/issues/68
  log: |
    Traceback (most recent call last):
      File "run_atari.py", line 5, in <module>
        from baselines import bench
    ImportError: cannot import name
- kind: unknown
  source: https://github.com/conglu1997/v-d4rl/issues/4
  log: |2
      File "drqbc/train.py", line 20, in <module>
        import dmc
      File "/vd4rl/drqbc/dmc.py", line 14, in <module>
        from envs.distracting_control.suite import distracting_wrapper
    ModuleNotFoundError: No module named 'envs'
- kind: missing-system-library
  missed: unknown
  source: https://github.com/hojae-io/LearningHumanoidArmMotion-RAL2025-Code/issues/1
  log: |
    2025-09-21 03:38:24 [23,964ms] [Error] [__main__] /workspace/LearningHumanoidArmMotion-RAL2025-Code/cusadi/build/libCMM_humanoid_full_sf.so: cannot open shared object file: No such file or directory
    2025-09-21 03:38:24 [23,965ms] [Error] [__main__] Traceback (most recent call last):
      File "/workspace/LearningHumanoidArmMotion-RAL2025-Code/scripts/train.py", line 141, in <module>
        main()
- kind: missing-package
  source: https://github.com/jacobkrantz/VLN-CE/issues/6
  log: |2
     File "run.py", line 8, in <module>
        from habitat import logger
    ModuleNotFoundError: No module named 'habitat'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/ybgdgh/VLN-Game/issues/3
  log: |2
      File "/root/Projects/VLN-Game/main_vis.py", line 73, in main
        env = Env(config=config)
      File "/dependencies/habitat-lab/habitat/datasets/pointnav/pointnav_dataset.py", line 116, in __init__
        self.from_json(f.read(), scenes_dir=config.SCENES_DIR)
      File "/dependencies/habitat-lab/habitat/datasets/object_nav/object_nav_dataset.py", line 128, in from_json
        episode = ObjectGoalNavEpisode(**episode)
    TypeError: ObjectGoalNavEpisode.__init__() got an unexpected keyword argument 'scene_dataset_config'
- kind: dependency-drift
  source: https://github.com/AIcrowd/neurips2020-procgen-starter-kit/issues/11
  log: |2
      File "train.py", line 17, in <module>
        from callbacks import CustomCallbacks
      File "/Users/user/src/go/src/github.com/lyft/neurips2020-procgen-starter-kit/callbacks.py", line 9, in <module>
        from ray.rllib.agents.callbacks import DefaultCallbacks
    ModuleNotFoundError: No module named 'ray.rllib.agents.callbacks'
- kind: missing-package
  source: https://github.com/mschrader15/reinforcement-learning-sumo/issues/5
  log: |2
      File "/media/ubuntu/diskB/reinforcement-learning-sumo/rl_sumo/helpers/preprocessing.py", line 2, in <module>
        import json5 as json
    ModuleNotFoundError: No module named 'json5'
- kind: dependency-drift
  source: https://github.com/harvitronix/reinforcement-learning-car/issues/9
  log: |2
      File "/home/user/reinforcement-learning-car/nn.py", line 15, in <module>
        tf.python.control_flow_ops = tf
    AttributeError: module 'tensorflow' has no attribute 'python'
- kind: dependency-drift
  source: https://github.com/maxbrenner-ai/Multi-Agent-Distributed-PPO-Traffc-light-control/issues/5
  log: |2
      File "/home/user/Playground/CiSTUP/research_internship/Multi-Agent-Distributed-PPO-Traffc-light-control/environments/environment.py", line 77, in reset
        if self.conn_label in traci.main._connections:
    AttributeError: module 'traci' has no attribute 'main'
- kind: missing-system-library
  source: https://github.com/erlerobot/gym-gazebo/issues/43
  log: |
    CMake Error at /opt/ros/kinetic/share/catkin/cmake/catkinConfig.cmake:83 (find_package):
    Could not find a package configuration file provided by
    "ar_track_alvar_msgs" with any of the following names:
- kind: unknown
  source: https://github.com/erlerobot/gym-gazebo/issues/113
  log: |2
      File "/home/user/gym-gazebo/gym_gazebo/envs/gazebo_env.py", line 20, in __init__
        port = os.environ["ROS_PORT_SIM"]
      File "/usr/lib/python3.5/os.py", line 725, in __getitem__
        raise KeyError(key) from None
    KeyError: 'ROS_PORT_SIM'
- kind: unknown
  source: https://github.com/erlerobot/gym-gazebo/issues/59
  log: |2
      File "/home/user/gym-gazebo/gym_gazebo/envs/gazebo_env.py", line 20, in __init__
        port = os.environ["ROS_PORT_SIM"]
      File "/usr/lib/python2.7/UserDict.py", line 23, in __getitem__
        raise KeyError(key)
    KeyError: 'ROS_PORT_SIM'
- kind: dependency-drift
  source: https://github.com/chainer/chainerrl/issues/331
  log: |2
      File "train_reinforce_gym.py", line 71, in make_env
        env = chainerrl.wrappers.CastObservationToFloat32(env)
    AttributeError: 'module' object has no attribute 'wrappers'
- kind: dependency-drift
  source: https://github.com/marmotlab/DARE/issues/2
  log: |
    ImportError("cannot import name 'cached_download' from 'huggingface_hub' (/home/user/anaconda3/envs/dare/lib/python3.12/site-packages/huggingface_hub/__init__.py)")
    Error executing job with overrides: []
    Traceback (most recent call last):
      File "/home/user/anaconda3/envs/dare/lib/python3.12/site-packages/hydra/_internal/utils.py", line 644, in _locate
        obj = getattr(obj, part)
    AttributeError: module 'diffusion_policy.workspace' has no attribute 'train_diffusion_transformer_node_workspace'
- kind: dependency-drift
  source: https://github.com/DongChen06/MARL_CAVs/issues/7
  log: |2
      File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/highway_env/envs/common/abstract.py", line 21, in <module>
        class AbstractEnv(gym.Env):
      File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/highway_env/envs/common/abstract.py", line 32, in AbstractEnv
        _monitor: Optional[gym.wrappers.Monitor]
    AttributeError: module 'gym' has no attribute 'wrappers'
- kind: no-display
  source: https://github.com/googlecolab/colabtools/issues/5094
  log: |
    /usr/local/envs/aloha/lib/python3.8/site-packages/glfw/__init__.py:917: GLFWError: (65550) b'X11: The DISPLAY environment variable is missing'
      warnings.warn(message, GLFWError)
- kind: no-display
  source: https://github.com/google-deepmind/dm_control/issues/172
  log: |
    CRITICAL:absl:GLEW initalization error: Missing GL version
- kind: missing-data
  source: https://github.com/sisl/AdaptiveStressTestingToolbox/issues/9
  log: |2
      File "CartPole_MCTSRS.py", line 61, in <module>
        data = joblib.load("Data/Train/itr_50.pkl")
      File "/usr/local/anaconda3/lib/python3.6/site-packages/joblib/numpy_pickle.py", line 590, in load
        with open(filename, 'rb') as f:
    FileNotFoundError: [Errno 2] No such file or directory: 'Data/Train/itr_50.pkl'
- kind: unknown
  source: https://github.com/sisl/InteractionImitation/issues/5
  log: |2
      File "...\InteractionImitation-main\src\__init__.py", line 1, in <module>
        from src.data.expert_data import generate_expert_data, load_expert_data
    ModuleNotFoundError: No module named 'src.data.expert_data'
- kind: missing-data
  missed: unknown
  source: https://github.com/JunzheJosephZhu/see_hear_feel/issues/2
  log: |2
      File "E:\PyLearning\Multimodal_vision_tactile\src\datasets\imi_dataset.py", line 46, in __init__
        np.array(Image.open(os.path.join(self.data_folder, "gs_offset.png")))
      File "E:\miniconda3\envs\d2l\lib\site-packages\PIL\Image.py", line 3092, in open
        fp = builtins.open(filename, "rb")
    FileNotFoundError: [Errno 2] No such file or directory: 'E:\\xxx\\xxxx\\data\\test_recordings\\gs_offset.png'
- kind: unknown
  source: https://github.com/robfiras/ls-iq/issues/1
  log: |2
      File "./lsiq_experiments.py", line 18, in <module>
        from imitation_lib.utils import prepare_expert_data, BestAgentSaver
    ImportError: cannot import name 'prepare_expert_data' from 'imitation_lib.utils'
- kind: unknown
  source: https://github.com/Ericonaldo/ILSwiss/issues/19
  log: |2
      File "run_scripts/gen_expert_demos.py", line 152, in experiment
        policy = joblib.load(specs["expert_path"])["policy"]
      File "/mnt/user/miniconda3/envs/py38/lib/python3.8/site-packages/joblib/numpy_pickle.py", line 577, in load
        with open(filename, 'rb') as f:
    FileNotFoundError: [Errno 2] No such file or directory: './logs/test-gen-hopper-demos/test_gen_hopper_demos_2023_04_13_09_54_46_0000--s-0/params.pkl'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/richardrl/rlkit-relational/issues/17
  log: |
    ERROR: git+git@github.com:richardrl/doodad-2019-fresh.git@93bf5ff595d10f36b1a72419b434858b94489302#egg=doodad is not a valid editable requirement. It should either be a path to a local project or a VCS URL
- kind: dependency-conflict
  source: https://github.com/miroblog/deep_rl_trader/issues/1
  log: |2
     Could not find a version that satisfies the requirement anaconda-client==1.6.0
- kind: dependency-drift
  source: https://github.com/allenai/RL4LMs/issues/64
  log: |
    'extras_require' must be a dictionary whose values are strings or lists of strings containing valid project/version requirement specifiers.
- kind: missing-package
  source: https://github.com/inspirai/TimeChamber/issues/5
  log: |2
      File "train.py", line 33, in <module>
        import isaacgym
    ModuleNotFoundError: No module named 'isaacgym'
- kind: unknown
  source: https://github.com/PKU-MARL/DexterousHands/issues/1
  log: |
    isaacgym/python/isaacgym/gymdeps.py", line 21, in _import_deps
        raise ImportError("PyTorch was imported before isaacgym modules.  Please import torch after isaacgym modules.")
    ImportError: PyTorch was imported before isaacgym modules.  Please import torch after isaacgym modules.
- kind: unknown
  source: https://github.com/isaac-sim/IsaacGymEnvs/issues/175
  log: |2
      File "/home/user/Eureka/isaacgym/python/isaacgym/gymdeps.py", line 63, in <module>
        _import_deps()
      File "/home/user/Eureka/isaacgym/python/isaacgym/gymdeps.py", line 21, in _import_deps
        raise ImportError("PyTorch was imported before isaacgym modules.  Please import torch after isaacgym modules.")
    ImportError: PyTorch was imported before isaacgym modules.  Please import torch after isaacgym modules.
- kind: dependency-drift
  missed: unknown
  source: https://github.com/aCodeDog/OmniPerception/issues/1
  log: |
    Warning: Possible version incompatibility. Attempting to load carb.gym.python.gym_38 with version v0.5 against v0.3.
    [Error] [carb] Failed to acquire interface: [carb::filesystem::FileSystem v0.5], by client: carb.gym.python.gym_38 (plugin name: <default plugin>)
    段错误 (核心已转储)
- kind: missing-system-library
  source: https://github.com/isaac-sim/IsaacGymEnvs/issues/62
  log: |
    [Error] [carb] [Plugin: libcarb.gym.plugin.so] Could not load the dynamic library from /home/user/cleanrl/ppo_continuous_action_isaacgym/isaacgym/isaacgym/_bindings/linux-x86_64/libcarb.gym.plugin.so. Error: libmem_filesys.so: cannot open shared object file: No such file or directory
- kind: gpu-not-exposed
  source: https://github.com/isaac-sim/IsaacGymEnvs/issues/27
  log: |
    [Error] [carb] [Plugin: libcarb.gym.plugin.so] Could not load the dynamic library from /home/user/isaacgym/python/isaacgym/_bindings/linux-x86_64/libcarb.gym.plugin.so. Error: libcuda.so.1: cannot open shared object file: No such file or directory
    [Error] [carb] Failed to acquire interface: [carb::gym::Gym v0.1], by client: carb.gym.python.gym_38 (plugin name: (null))
    Traceback (most recent call last):
      File "joint_monkey.py", line 59, in <module>
        gym = gymapi.acquire_gym()
    RuntimeError: Failed to acquire
- kind: dependency-drift
  source: https://github.com/xiaowei-hu/pysc2-agents/issues/12
  log: |
    >   File "D:\Dev\StarcraftAI\Agents\xhujoy\pysc2-agents\main.py", line 42, in <module>
    >     flags.DEFINE_enum("agent_race", None, sc2_env.races.keys(), "Agent's race.")
    > AttributeError: module 'pysc2.env.sc2_env' has no attribute 'races'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/chris-chris/pysc2-examples/issues/18
  log: |
    File "enjoy_mineral_shards.py", line 39, in main
        game_steps_per_episode=steps * step_mul) as env:
    File "/home/user/.local/lib/python3.5/site-packages/pysc2/env/sc2_env.py", line 248, in __init__
        raise ValueError("Please specify agent_interface_format.")
    ValueError: Please specify agent_interface_format.
- kind: unknown
  source: https://github.com/cove9988/TradingGym/issues/8
  log: |2
      File "dqn_agent.py", line 15, in <module>
        from tgym.envs.trading_spread import SpreadTrading
      File "/home/user/anaconda3/lib/python3.6/site-packages/tgym/envs/__init__.py", line 1, in <module>
        from trading import SpreadTrading
    ModuleNotFoundError: No module named 'trading'
- kind: dependency-drift
  source: https://github.com/AI4Finance-Foundation/ElegantRL/issues/68
  log: |
    <ipython-input-53-1f98d3692ca8> in <module>()
    ----> 4 from elegantrl.run import *
          5 import alpaca_trade_api as tradeapi

    ModuleNotFoundError: No module named 'elegantrl.run'
- kind: unknown
  source: https://github.com/cove9988/TradingGym/issues/7
  log: |2
      File "C:\Users\user\TradingGym\examples\dqn_agent.py", line 15, in <module>
        from tgym.envs.trading_spread import SpreadTrading
      File "C:\Anaconda3\lib\site-packages\tgym\envs\__init__.py", line 1, in <module>
        from trading_spread import SpreadTrading
    ModuleNotFoundError: No module named 'trading_spread'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/openai/mujoco-py/issues/565
  log: |
    gcc: error: unrecognized command line option ‘-R’
- kind: missing-system-library
  source: https://github.com/openai/mujoco-py/issues/270
  log: |
    error: GL/osmesa.h: No such file or directory
- kind: missing-package
  source: https://github.com/openvla/openvla/issues/92
  log: |2
      File "/media/user/openvla/experiments/robot/libero/run_libero_eval.py", line 26, in <module>
        import draccus
    ModuleNotFoundError: No module named 'draccus'
- kind: python-mismatch
  source: https://github.com/Farama-Foundation/Metaworld/issues/332
  log: |2
      File "/home/user/anaconda3/envs/metaworld/lib/python3.5/site-packages/metaworld/__init__.py", line 20
        env_name: EnvName
                ^
    SyntaxError: invalid syntax
- kind: dependency-drift
  source: https://github.com/Unity-Technologies/ml-agents/issues/3944
  log: |
    Traceback (most recent call last):
      File "<stdin>", line 1, in <module>
    ImportError: cannot import name 'UnityToGymWrapper' from 'gym_unity.envs' (C:\Users\...\Desktop\RLUnity\ml-agents\gym-unity\gym_unity\envs\__init__.py)
- kind: dependency-drift
  missed: unknown
  source: https://github.com/pytorch/rl/issues/884
  log: |
    File "/Tmp/anaconda3/envs/acc/lib/python3.10/site-packages/torchrl/envs/common.py", line 339, in step
        if tensordict_out._get_meta("reward").dtype is not self.reward_spec.dtype:
    AttributeError: 'TensorDict' object has no attribute '_get_meta'
- kind: dependency-drift
  source: https://github.com/google-deepmind/acme/issues/16
  log: |
    <ipython-input-2-829dff53391c> in <module>()
    ----> 9 from acme.tf import networks
         10 from acme.adders import reverb as adders

    ModuleNotFoundError: No module named 'acme.tf'
- kind: missing-package
  source: https://github.com/google-deepmind/acme/issues/177
  log: |
    /usr/local/lib/python3.7/dist-packages/acme/jax/types.py in <module>()
    ---> 23 import chex
         24 import jax.numpy as jnp

    ModuleNotFoundError: No module named 'chex'
- kind: dependency-drift
  source: https://github.com/ying-wen/malib_deprecated/issues/28
  log: |
    Exception has occurred: AttributeError
    module 'tensorflow' has no attribute 'function'
      File "E:\google\malib-master\malib\agents\ddpg\maddpg.py", line 194, in MADDPGAgent
        @tf.function
- kind: missing-package
  source: https://github.com/openai/roboschool/issues/148
  log: |2
      File "/Users/user/GitHub/roboschool/roboschool/__init__.py", line 1, in <module>
        from gym.envs.registration import register
    ModuleNotFoundError: No module named 'gym'
- kind: dependency-drift
  missed: unknown
  source: https://github.com/openai/roboschool/issues/161
  log: |2
      File "/home/user/roboschool/roboschool/__init__.py", line 9, in <module>
        tags={ "pg_complexity": 1*1000000 },
      File "/usr/local/lib/python3.5/dist-packages/gym/envs/registration.py", line 124, in register
        return registry.register(id, **kwargs)
      File "/usr/local/lib/python3.5/dist-packages/gym/envs/registration.py", line 118, in register
        self.env_specs[id] = EnvSpec(id, **kwargs)
    TypeError: __init__() got an unexpected keyword argument 'max_episode_steps'
- kind: dependency-drift
  source: https://github.com/leggedrobotics/legged_gym/issues/59
  log: |
    File "/home/user/ana/rsl_rl/rsl_rl/runners/on_policy_runner.py", line 29, in __init__
        obs, extras = self.env.get_observations()
    ValueError: too many values to unpack (expected 2)
- kind: dependency-drift
  source: https://github.com/Hellod035/LeggedLab/pull/47
  log: |2
      File "/home/user/miniconda3/envs/LeggedLab/lib/python3.11/site-packages/rsl_rl/runners/on_policy_runner.py", line 45, in __init__
        self.cfg["obs_groups"] = resolve_obs_groups(obs, self.cfg["obs_groups"], default_sets)
      File "/home/user/miniconda3/envs/LeggedLab/lib/python3.11/site-packages/rsl_rl/utils/utils.py", line 252, in resolve_obs_groups
        raise ValueError(
    ValueError: The observation configuration dictionary 'obs_groups' must contain the 'policy' key. Found keys: []
- kind: dependency-drift
  missed: unknown
  source: https://github.com/TheMTank/cups-rl/issues/27
  log: |
    /home/user/anaconda3/lib/python3.6/site-packages/ai2thor/controller.py:1152: UserWarning: start method depreciated. The server started when the Controller was initialized.
    Traceback (most recent call last):
      File "/home/user/CUPS_RL/cups-rl/gym_ai2thor/envs/ai2thor_env.py", line 119, in __init__
        self.controller.start()
      File "/home/user/anaconda3/lib/python3.6/site-packages/ai2thor/controller.py", line 1163, in start
        self.server.start()
      File "/home/user/anaconda3/lib/python3.6/site-packages/ai2thor/fifo_server.py", line 203, in start
        os.mkfifo(self.server_pipe_path)
    FileExistsError: [Errno 17] File exists
- kind: missing-data
  source: https://github.com/google-deepmind/pysc2/issues/305
  log: |
    pysc2.lib.sc_process.SC2LaunchError: No SC2 Versions found in C:/Program Files (x86)/StarCraft II\Versions
    I0627 21:52:06.118542 18080 sc2_env.py:752] Environment Close
- kind: missing-data
  source: https://github.com/google-deepmind/pysc2/issues/54
  log: |
    ERROR:root:Error reading map 'Simple64' from: /Applications/StarCraft II/Maps/Melee/Simple64.SC2Map
- kind: missing-data
  source: https://github.com/google-deepmind/pysc2/issues/272
  log: |
    Version: B70326 (SC2.2018Season4)
    Build: Nov 27 2018 03:26:30
    Command Line: '"/home/user/StarCraftII/Versions/Base70154/SC2_x64" -listen 127.0.0.1 -port 24676 -dataDir /home/user/StarCraftII/ -tempDir /tmp/sc-9q1vetas/ -displayMode 0 -windowwidth 640 -windowheight 480 -windowx 50 -windowy 50'
    Starting up...
    Startup Phase 1 complete
    Fatal Error:
    Failed to find .build.info file at path: /home/user/StarCraftII/.build.info
    Terminating...
- kind: missing-package
  source: https://github.com/google-research/football/issues/38
  log: |2
      File "/home/user/football-master/gfootball/examples/run_ppo2.py", line 27, in <module>
        import gfootball.env as football_env
      File "/home/user/football-master/gfootball/env/__init__.py", line 23, in <module>
        from gfootball.env import config
      File "/home/user/football-master/gfootball/env/config.py", line 28, in <module>
        import gfootball_engine as libgame
    ModuleNotFoundError: No module named 'gfootball_engine'
- kind: dependency-drift
  source: https://github.com/crond-jaist/AutoPentest-DRL/issues/9
  log: |
    Traceback (most recent call last):
      File "./dqn_learn.py", line 32, in <module>
        env = gym.make('dqnenv-v0')
      File "/usr/local/lib/python3.7/dist-packages/gym/envs/registration.py", line 685, in make
        env = PassiveEnvChecker(env)
      File "/usr/local/lib/python3.7/dist-packages/gym/wrappers/env_checker.py", line 26, in __init__
        ), "The environment must specify an observation space. https://www.gymlibrary.ml/content/environment_creation/"
    AssertionError: The environment must specify an observation space. https://www.gymlibrary.ml/content/environment_creation/
- kind: missing-system-library
  source: https://github.com/facebookresearch/nle/issues/6
  log: |2
        In file included from /usr/include/c++/5/array:35:0,
                         from ../win/rl/winrl.cc:2:
        /usr/include/c++/5/bits/c++0x_warning.h:32:2: error: #error This file requires compiler and library support for the ISO C++ 2011 standard. This support must be enabled with the -std=c++11 or -std=gnu++11 compiler options.
- kind: missing-system-library
  source: https://github.com/openai/baselines/issues/573
  log: |
    [anders-ThinkPad-Edge-E530:03743] [[INVALID],INVALID] ORTE_ERROR_LOG: A system-required executable either could not be found or was not executable by this user in file ess_singleton_module.c at line 458
    [anders-ThinkPad-Edge-E530:03743] [[INVALID],INVALID] ORTE_ERROR_LOG: A system-required executable either could not be found or was not executable by this user in file ess_singleton_module.c at line 166
    --------------------------------------------------------------------------
    It looks like orte_init failed for some reason; your parallel process is
    likely to abort.  There are many reasons that a parallel process can
- kind: dependency-drift
  source: https://github.com/oxwhirl/pymarl/issues/32
  log: |
    [ERROR 20:41:53] pymarl Failed after 0:00:00!
    Traceback (most recent calls WITHOUT Sacred internals):
      File "src/main.py", line 31, in my_main
        env_args['seed'] = _config["seed"]
    sacred.utils.SacredError: The configuration is read-only in a captured function!
- kind: dependency-drift
  source: https://github.com/HyunghoNa/EMU/issues/1
  log: |
    Traceback (most recent call last):
      File "src/main.py", line 21, in <module>
        ex = Experiment("pymarl", save_git_info=False)
    TypeError: __init__() got an unexpected keyword argument 'save_git_info'
- kind: missing-system-library
  source: https://github.com/coreylynch/async-rl/issues/6
  log: |
    OSError: dlopen(/Users/user/anaconda/lib/python2.7/site-packages/atari_py/ale_interface/build/libale_c.so, 6): Symbol not found: __ZNKSt5ctypeIcE13_M_widen_initEv
      Referenced from: /Users/user/anaconda/lib/python2.7/site-packages/atari_py/ale_interface/build/libale_c.so
      Expected in: /usr/lib/libstdc++.6.dylib
     in /Users/user/anaconda/lib/python2.7/site-packages/atari_py/ale_interface/build/libale_c.so
- kind: dependency-conflict
  source: https://github.com/ICT-FinD-Lab/alphagen/issues/20
  log: |
    The conflict is caused by:
        The user requested numpy==1.20.1
        gym 0.26.2 depends on numpy>=1.18.0
        matplotlib 3.3.4 depends on numpy>=1.15
        pandas 1.2.4 depends on numpy>=1.16.5
        stable-baselines3 2.0.0 depends on numpy>=1.20
        shimmy 1.1.0 depends on numpy>=1.18.0
        gymnasium 0.28.1 depends on numpy>=1.21.0
- kind: cuda-library-missing
  source: https://github.com/jonathan-laurent/AlphaZero.jl/issues/18
  log: |2
      Running benchmark: AlphaZero against MCTS (1000 rollouts)

    AssertionError: This functionality is unavailabe as CUDNN is missing.
    Stacktrace:
     [1] macro expansion at /home/user/.julia/packages/CUDA/h38pe/deps/bindeps.jl:74 [inlined]
     [2] macro expansion at /home/user/.julia/packages/CUDA/h38pe/src/initialization.jl:51 [inlined]
- kind: gpu-arch-unsupported
  source: https://github.com/jonathan-laurent/AlphaZero.jl/issues/39
  log: |2
      Running benchmark: AlphaZero against MCTS (1000 rollouts)

    CUBLASError: an absent device architectural feature is required (code 8, CUBLAS_STATUS_ARCH_MISMATCH)
    Stacktrace:
      [1] throw_api_error(res::CUDA.CUBLAS.cublasStatus_t)
        @ CUDA.CUBLAS ~/.julia/packages/CUDA/qEV3Y/lib/cublas/error.jl:47
- kind: index-unreachable
  source: https://github.com/Farama-Foundation/AutoROM/issues/34
  log: |2
           File "/tmp/pip-install-ig3zv0fw/autorom-accept-rom-license_b5788b79c9fd43ae826c9bed60314c16/AutoROM.py", line 200, in torrent_tar_to_buffer
              raise RuntimeError("Tried to download ROMs 3 times, which have all failed, please try again or report this issue.")
          RuntimeError: Tried to download ROMs 3 times, which have all failed, please try again or report this issue.
- kind: no-display
  source: https://github.com/google-research/football/issues/44
  log: |
    ALSA lib conf.c:5007:(snd_config_expand) Evaluate error: No such file or directory
    ALSA lib pcm.c:2495:(snd_pcm_open_noupdate) Unknown PCM default
    error: XDG_RUNTIME_DIR not set in the environment.
    Couldn't load GL function glBegin: Video subsystem has not been initialized
- kind: gpu-out-of-memory
  source: https://github.com/carla-simulator/carla/issues/8575
  log: |
    Fatal error: [File:./Runtime/VulkanRHI/Private/VulkanMemory.cpp] [Line: 1995]
    Out of memory on Vulkan; MemoryTypeIndex=5, AllocSize=1.000MB
- kind: python-mismatch
  source: https://github.com/google-deepmind/pysc2/issues/356
  log: |
    TypeError: Random.shuffle() takes 2 positional arguments but 3 were given
- kind: missing-package
  source: https://github.com/google-deepmind/meltingpot/issues/120
  log: |
    Checking dmlab2d is installed...
    + python -c 'import dmlab2d'
    Traceback (most recent call last):
      File "<string>", line 1, in <module>
    ModuleNotFoundError: No module named 'dmlab2d'
- kind: missing-system-library
  source: https://github.com/google-deepmind/lab2d/issues/21
  log: |
    collect2: fatal error: cannot find 'ld'
    compilation terminated.
    1699317422.460192079: src/main/tools/linux-sandbox-pid1.cc:538: wait returned pid=2, status=0x100
    1699317422.460197098: src/main/tools/linux-sandbox-pid1.cc:556: child exited normally with code 1
    1699317422.484706913: src/main/tools/linux-sandbox.cc:233: child exited normally with code 1
    Target //dmlab2d:dmlab2d_wheel failed to build
    INFO: Elapsed time: 138.600s, Critical Path: 100.78s
    INFO: 296 processes: 14 internal, 282 linux-sandbox.
    FAILED: Build did NOT complete successfully
- kind: dependency-drift
  source: https://github.com/iamlab-cmu/isaacgym-utils/pull/22
  log: |
    TypeError: Can't instantiate abstract class GymFrankaBlockVecEnvStableBaselines with abstract methods env_is_wrapped
- kind: missing-package
  source: https://github.com/tensorflow/agents/issues/906
  log: |2
        136       super().__init__(self._name, self._parent_module_globals, package_name)
        137     else:
    --> 138       raise ImportError(  # pylint: disable=raise-missing-from
        139           "Keras cannot be imported. Check that it is installed."
        140       )

    ImportError: Keras cannot be imported. Check that it is installed.
- kind: dependency-drift
  source: https://github.com/DLR-RM/stable-baselines3/issues/1346
  log: |
    TypeError: Too many parameters for <class 'gymnasium.core.Wrapper'>; actual 4, expected 2
- kind: missing-data
  source: https://github.com/tinkoff-ai/CORL/issues/34
  log: |2
      File "h5py/_objects.pyx", line 55, in h5py._objects.with_phil.wrapper
      File "h5py/h5f.pyx", line 78, in h5py.h5f.open
    OSError: Unable to open file (file signature not found)
- kind: missing-data
  source: https://github.com/openai/mujoco-py/issues/61
  log: |
    gcc-7: warning: x86_64 conflicts with i386 (arch flags ignored)
        /private/var/folders/pc/5yb_kn9d69v4vgbrrvjrttww0000gn/T/pip-build-dpywvvan/mujoco-py/mujoco_py/cymj.c:476:10: fatal error: mjmodel.h: No such file or directory
         #include "mjmodel.h"
                  ^~~~~~~~~~~
        compilation terminated.
        error: command '/usr/local/bin/gcc-7' failed with exit status 1
- kind: missing-data
  source: https://github.com/openvla/openvla/issues/24
  log: |
    Did you mean: bridge_orig -> bridge ?
    The builder directory datasets/open-x-embodiment/bridge_orig doesn't contain any versions.
    No builder could be found in the directory: datasets/open-x-embodiment for the builder: bridge_orig.
    No registered data_dirs were found in:
         - datasets/open-x-embodiment
- kind: dependency-drift
  source: https://github.com/Genesis-Embodied-AI/genesis-world/issues/993
  log: |2
      File "/home/user/miniconda3/envs/genesis/lib/python3.12/site-packages/rsl_rl/runners/on_policy_runner.py", line 61, in __init__
        actor_critic_class = eval(self.cfg["policy_class_name"]) # ActorCritic
                                  ~~~~~~~~^^^^^^^^^^^^^^^^^^^^^
    KeyError: 'policy_class_name'
- kind: missing-system-library
  source: https://github.com/isaac-sim/IsaacLab/issues/3695
  log: |
    /lib64/libc.so.6: version `GLIBC_2.33' or higher not found
- kind: missing-data
  source: https://github.com/unitreerobotics/unitree_sim_isaaclab/issues/78
  log: |
    Failed to create environment: USD file not found at path at: '/data/VR/unitree_sim_isaaclab/assets/objects/PackingTable/PackingTable.usd'.
- kind: dependency-drift
  source: https://github.com/Physical-Intelligence/openpi/issues/753
  log: |2
      File "/workspace/openpi/src/openpi/training/data_loader.py", line 145, in create_torch_dataset
        dataset = lerobot_dataset.LeRobotDataset(
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/workspace/openpi/.venv/lib/python3.11/site-packages/lerobot/common/datasets/lerobot_dataset.py", line 508, in __init__
        timestamps = torch.stack(self.hf_dataset["timestamp"]).numpy()
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    TypeError: stack(): argument 'tensors' (position 1) must be tuple of Tensors, not Column
- kind: missing-data
  source: https://github.com/StanfordVL/iGibson/issues/142
  log: |
    ERROR:root:Failed to load: /is/sg2/jmeier/behaviorchallenge/iGibson/igibson/data/assets/models/mjcf_primitives/sphere8.obj
- kind: missing-package
  source: https://github.com/jannerm/trajectory-transformer/issues/14
  log: |
    Warning: Mujoco-based envs failed to import. Set the environment variable D4RL_SUPPRESS_IMPORT_ERROR=1 to suppress this message.
    No module named 'mjrl'
    Warning: Flow failed to import. Set the environment variable D4RL_SUPPRESS_IMPORT_ERROR=1 to suppress this message.
    No module named 'flow'
    Warning: CARLA failed to import. Set the environment variable D4RL_SUPPRESS_IMPORT_ERROR=1 to suppress this message.
    No module named 'carla'
    pybullet build time: May 20 2022 19:44:17
    [ utils/setup ] Reading config: config.offline:halfcheetah_medium_v2
    [ utils/setup ] Not using overrides | config: config.offline | dataset: halfcheetah_medium_v2
    [ utils/setup ] Saved args to logs/halfcheetah-medium-v2/gpt/azure/args.json
    Traceback (most recent call last):
      File "/home/user/software/anaconda3/envs/trajectory/lib/python3.8/site-packages/gym/envs/registration.py", line 121, in spec
        return self.env_specs[id]
    KeyError: 'halfcheetah-medium-v2'
- kind: dependency-drift
  source: https://github.com/enactic/openarm_simulation/pull/3
  log: |2
      File "/home/user/miniconda3/envs/openarm_genesis/lib/python3.11/site-packages/genesis/engine/entities/rigid_entity/rigid_geom.py", line 224, in _compute_sd
        sd, _, _ = igl.signed_distance(query_points, self._sdf_verts, self._sdf_faces)
        ^^^^^^^^
    ValueError: too many values to unpack (expected 3)
    [Genesis] [23:11:50] [INFO] 💤 Exiting Genesis and caching compiled kernels...
- kind: no-display
  source: https://github.com/Genesis-Embodied-AI/genesis-world/issues/10
  log: |
    OpenGL.error.Error: Attempt to retrieve context when no valid context
- kind: no-display
  source: https://github.com/allenai/ai2thor/issues/1025
  log: |2
      File "/usr/local/lib/python3.6/dist-packages/ai2thor/controller.py", line 1295, in start
        self._start_unity_thread(env, width, height, unity_params, image_name)
      File "/usr/local/lib/python3.6/dist-packages/ai2thor/controller.py", line 1019, in _start_unity_thread
        raise Exception(message)
    Exception: Unity process has exited - check Player.log for errors. Confirm that Vulkan is properly configured on this system using vulkaninfo from the vulkan-utils package. returncode=-11
- kind: missing-package
  source: https://github.com/reiniscimurs/DRL-robot-navigation/issues/172
  log: |
    ModuleNotFoundError: No module named 'squaternion'
- kind: missing-system-library
  source: https://github.com/Physical-Intelligence/openpi/issues/526
  log: |
    lerobot @ git+https://github.com/huggingface/lerobot@0cf864870cf29f4738d3ade893e6fd13fbd7cdb5
      ├─▶ Git operation failed
      ╰─▶ process didn't exit successfully: `/usr/bin/git reset --hard 0cf864870cf29f4738d3ade893e6fd13fbd7cdb5` (exit status: 128)
          --- stderr
    Updating files:  56% (172/311)2/311)
    Updating files:  65% (200/311)
    Updating files:  73% (224/311)
    git-lfs filter-process: 1: git-lfs: not found
          fatal: the remote end hung up unexpectedly
- kind: python-mismatch
  source: https://github.com/ai4ce/INT-ACT/issues/2
  log: |
    Resolved 204 packages in 17ms
    error: Distribution `av==16.0.0 @ registry+https://index.example/simple` can't be installed because it doesn't have a source distribution or wheel for the current platform

    hint: You're using CPython 3.11 (`cp311`), but `av` (v16.0.0) only has wheels with the following Python ABI tag: `cp310`
- kind: platform-mismatch
  source: https://github.com/PKU-Alignment/safety-gymnasium/issues/119
  log: |
    gymnasium.error.DependencyNotInstalled: You are running an x86_64 build of Python on an Apple Silicon machine. This is not supported by MuJoCo. Please install and run a native, arm64 build of Python.. (HINT: you need to install mujoco
- kind: index-unreachable
  source: https://github.com/denisyarats/dmc2gym/issues/16
  log: |
    Collecting git+git://github.com/denisyarats/dmc2gym.git
      Cloning git://github.com/denisyarats/dmc2gym.git to /tmp/pip-req-build-ahuyx_q5
      Running command git clone -q git://github.com/denisyarats/dmc2gym.git /tmp/pip-req-build-ahuyx_q5
      fatal: unable to connect to github.com:
      github.com[0: 140.82.121.4]: errno=Connection timed out

    WARNING: Discarding git+git://github.com/denisyarats/dmc2gym.git. Command errored out with exit status 128: git clone -q git://github.com/denisyarats/dmc2gym.git /tmp/pip-req-build-ahuyx_q5 Check the logs for full command output.
    ERROR: Command errored out with exit status 128: git clone -q git://github.com/denisyarats/dmc2gym.git /tmp/pip-req-build-ahuyx_q5 Check the logs for full command output.
- kind: cuda-library-missing
  source: https://github.com/google-deepmind/mujoco_playground/issues/130
  log: |
    jaxlib._jax.XlaRuntimeError: INTERNAL: cuSolver internal error
- kind: unknown
  source: https://github.com/leggedrobotics/legged_gym/issues/15
  log: |
    AttributeError: module 'isaacgym.gymapi' has no attribute 'HeightFieldProperties'
- kind: missing-system-library
  source: https://github.com/unitreerobotics/unitree_sim_isaaclab/issues/36
  log: |
    Collecting cyclonedds==0.10.2 (from unitree_sdk2py==1.0.1)
      Downloading cyclonedds-0.10.2.tar.gz (156 kB)
      Installing build dependencies ... done
      Getting requirements to build wheel ... error
      error: subprocess-exited-with-error

      × Getting requirements to build wheel did not run successfully.
      │ exit code: 1
      ╰─> [1 lines of output]
          Could not locate cyclonedds. Try to set CYCLONEDDS_HOME or CMAKE_PREFIX_PATH
          [end of output]
- kind: dependency-drift
  source: https://github.com/Roythuly/OMPO/issues/1
  log: |
    gym.error.DependencyNotInstalled: No module named 'mujoco_py.mjlib'. (HINT: you need to install mujoco_py, and also perform the setup instructions here: https://github.com/openai/mujoco-py/.)
- kind: python-mismatch
  source: https://github.com/btx0424/OmniDrones/issues/53
  log: |
    Traceback (most recent call last):
      File "<string>", line 1, in <module>
      File "/home/user/.local/share/ov/pkg/isaac_sim-2023.1.0-hotfix.1/extscache/omni.pip.torch-2_0_1-2.0.2+105.1.lx64/torch-2-0-1/torch/__init__.py", line 454, in <module>
        ''').strip()) from None
    ImportError: Failed to load PyTorch C extensions:
        It appears that PyTorch has loaded the `torch/_C` folder
        of the PyTorch repository rather than the C extensions which
        are expected in the `torch._C` namespace. This can occur when
        using the `install` workflow. e.g.
- kind: missing-data
  source: https://github.com/robocasa/robocasa/issues/95
  log: |
    [Errno 2] No such file or directory: '/robocasa/robocasa/models/assets/fixtures/fixture_registry/wall.yaml'
- kind: missing-package
  source: https://github.com/LostXine/LLaRA/issues/4
  log: |
    ModuleNotFoundError: No module named 'vimasim'
- kind: unknown
  source: https://github.com/RoboVerseOrg/RoboVerse/issues/228
  log: |2
      File "roboverse_learn/humanoidbench_rl/train_sb3.py", line 105, in main
        sim_params.physx.solver_type = gymapi.SOLVER_TYPE_TGS
    AttributeError: module 'isaacgym.gymapi' has no attribute 'SOLVER_TYPE_TGS'
- kind: dependency-drift
  source: https://github.com/amberxie88/latent_diffusion_planning/issues/3
  log: |2
      File "/home/user/miniconda3/envs/ldp/lib/python3.10/site-packages/robosuite/environments/base.py", line 40, in make
        return REGISTERED_ENVS[env_name](*args, **kwargs)
    TypeError: Lift.__init__() got an unexpected keyword argument 'lite_physics'
- kind: cpu-only-build
  source: https://github.com/RobertTLange/gymnax-blines/issues/10
  log: |
    RuntimeError: Unable to initialize backend 'cuda': module 'jaxlib.xla_extension' has no attribute 'GpuAllocatorConfig' (set JAX_PLATFORMS='' to automatically choose an available backend)
- kind: missing-data
  source: https://github.com/RoboVerseOrg/RoboVerse/issues/63
  log: |
    Exception: File roboverse_data/assets/libero/COMMON/stable_hope_objects/butter/usd/butter.usd neither exists in the local directory nor exists in the huggingface dataset. Please report this issue to the developers.
- kind: dependency-drift
  source: https://github.com/facebookresearch/drqv2/issues/28
  log: |2
     File "/home/user/anaconda3/lib/python3.9/site-packages/hydra/_internal/defaults_list.py", line 168, in ensure_overrides_used
        raise ConfigCompositionException(msg)
    hydra.errors.ConfigCompositionException: Could not override 'task'.
    Did you mean to override task@_global_?
    To append to your default list use +task=quadruped_walk
- kind: python-mismatch
  source: https://github.com/ammar-n-abbas/FoundationPoseROS2/issues/10
  log: |
    ModuleNotFoundError: No module named 'rclpy._rclpy_pybind11'
- kind: unknown
  source: https://github.com/sail-sg/envpool/issues/225
  log: |2
      File "/home/user/.local/lib/python3.9/site-packages/envpool/entry.py", line 16, in <module>
        import envpool.atari.registration  # noqa: F401
      File "/home/user/.local/lib/python3.9/site-packages/envpool/atari/__init__.py", line 19, in <module>
        from .atari_envpool import _AtariEnvPool, _AtariEnvSpec
    ModuleNotFoundError: No module named 'envpool.atari.atari_envpool'
- kind: unknown
  source: https://github.com/isaac-sim/IsaacLab/issues/1386
  log: |
    WARNING: nv files may not be bound with --writable
    WARNING: By using --writable, Singularity can't create /n destination automatically without overlay or underlay
    FATAL:   container creation failed: mount /var/lib/singularity/mnt/session/n->/n error: while mounting /var/lib/singularity/mnt/session/n: destination /n doesn't exist in container
- kind: missing-system-library
  source: https://github.com/hiyouga/EasyR1/issues/206
  log: |
    ImportError: /workspace/EasyR1/easyr1_py310/lib/python3.10/site-packages/tensordict/_C.so: undefined symbol: _ZNSt15__exception_ptr13exception_ptr9_M_addrefEv
- kind: missing-system-library
  source: https://github.com/werner-duvaud/muzero-general/issues/84
  log: |2
      File "/Users/user/anaconda3/envs/muzero/lib/python3.6/ctypes/__init__.py", line 348, in __init__
        self._handle = _dlopen(self._name, mode)
    OSError: dlopen(/Users/user/anaconda3/envs/muzero/lib/python3.6/site-packages/ray/_raylet.so, 10): Symbol not found: _getentropy
      Referenced from: /Users/user/anaconda3/envs/muzero/lib/python3.6/site-packages/ray/_raylet.so (which was built for Mac OS X 10.13)
      Expected in: /usr/lib/libSystem.B.dylib
- kind: registry-denied
  source: https://github.com/OmniLRS/OmniLRS/issues/34
  log: |
    Dockerfile:1
    --------------------
       1 | >>> FROM index.example/nvidia/isaac-sim:2023.1.1
       2 |
       3 |     RUN /isaac-sim/python.sh -m pip install opencv-python omegaconf hydra-core
    --------------------
    ERROR: failed to solve: index.example/nvidia/isaac-sim:2023.1.1: failed to resolve source metadata for index.example/nvidia/isaac-sim:2023.1.1: unexpected status from HEAD request to https://index.example/v2/nvidia/isaac-sim/manifests/2023.1.1: 401 Unauthorized
- kind: registry-denied
  source: https://github.com/NVlabs/alpasim/issues/44
  log: |
    Error response from daemon: Head 'https://index.example/v2/nvidian/alpamayo/nre/manifests/25.7.9-dc9a8043': denied: {"errors": [{"code": "DENIED", "message": "Access Denied"}]}
- kind: index-unreachable
  source: https://github.com/Farama-Foundation/AutoROM/issues/8
  log: |2
      File "/home/user/anaconda3/envs/mava-exp/lib/python3.8/site-packages/urllib3/connection.py", line 169, in _new_conn
        conn = connection.create_connection(
      File "/home/user/anaconda3/envs/mava-exp/lib/python3.8/site-packages/urllib3/util/connection.py", line 96, in create_connection
        raise err
      File "/home/user/anaconda3/envs/mava-exp/lib/python3.8/site-packages/urllib3/util/connection.py", line 86, in create_connection
        sock.connect(sa)
    OSError: [Errno 113] No route to host
- kind: no-display
  source: https://github.com/mees/calvin/issues/59
  log: |
    failed to EGL with glad.
- kind: missing-package
  source: https://github.com/verl-project/verl/issues/7320
  log: |
    ray.exceptions.RayTaskError(ModuleNotFoundError): ray::TaskRunnerV1.run() (pid=318406, ip=192.168.0.200, actor_id=afee1fa44b9acfb2ea1b394f13000000, repr=<main_ppo.TaskRunnerV1 object at 0x7f5945169e20>)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "verl/verl/trainer/main_ppo.py", line 138, in run
        import transfer_queue as tq
    ModuleNotFoundError: No module named 'transfer_queue'

    Set the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace.
- kind: unknown
  source: https://github.com/huggingface/trl/issues/1411
  log: |
    ImportError: cannot import name 'TrainingArguments' from 'trl'
- kind: unknown
  source: https://github.com/google/brax/issues/306
  log: |2
      File "/home/user/miniconda3/envs/robojax/lib/python3.8/site-packages/brax/v2/envs/__init__.py", line 20, in <module>
        from brax.v2.envs import ant
      File "/home/user/miniconda3/envs/robojax/lib/python3.8/site-packages/brax/v2/envs/ant.py", line 21, in <module>
        from brax.v2.io import mjcf
    ModuleNotFoundError: No module named 'brax.v2.io'
- kind: dependency-drift
  source: https://github.com/suragnair/alpha-zero-general/issues/231
  log: |2
      File "/content/drive/My Drive/alpha-zero-general/chess/keras/ChessNNet.py", line 9, in <module>
        from keras.backend.tensorflow_backend import set_session
    ModuleNotFoundError: No module named 'keras.backend.tensorflow_backend'; 'keras.backend' is not a package
- kind: unknown
  source: https://github.com/gensyn-ai/rl-swarm/issues/247
  log: |2
      File "/root/rl-swarm/.venv/lib/python3.10/site-packages/hivemind/p2p/__init__.py", line 1, in <module>
        from hivemind.p2p.p2p_daemon import P2P, P2PContext
      File "/root/rl-swarm/.venv/lib/python3.10/site-packages/hivemind/p2p/p2p_daemon.py", line 99
        bootstrap_timeout: float = 120,
        ^^^^^^^^^^^^^^^^^^^^^^^^
    SyntaxError: duplicate argument 'bootstrap_timeout' in function definition
- kind: untrusted-certificate
  source: https://github.com/openai/Video-Pre-Training/issues/50
  log: |2
          * What went wrong:
          A problem occurred evaluating root project 'mcprec'.
          > Failed to apply plugin 'net.minecraftforge.gradle.forgedev.patcher'.
             > Failed to validate certificate for https://index.example/, Most likely cause is an outdated JDK. Try updating at https://adoptopenjdk.net/ To disable this check re-run with -Dnet.minecraftforge.gradle.test_certs=false

          * Try:
          Run with --stacktrace option to get the stack trace. Run with --info or --debug option to get more log output. Run with --scan to get full insights.

          * Get more help at https://help.gradle.org

          BUILD FAILED in 15s
- kind: index-unreachable
  source: https://github.com/polixir/NeoRL/issues/14
  log: |
    TimeoutError: [Errno 60] Operation timed out
- kind: dependency-conflict
  source: https://github.com/ethz-asl/reinmav-gym/issues/35
  log: |
    The following packages have unmet dependencies:
     libosmesa6-dev : Depends: libosmesa6 (= 20.0.8-0ubuntu1~18.04.1~ppa1) but it is not going to be installed
    E: Unable to correct problems, you have held broken packages.
- kind: unknown-user
  source: https://github.com/openai/mujoco-py/issues/644
  log: |
    OSError: [Errno 30] Read-only file system: '/opt/mujoco-py/mujoco_py/cymj.c'
- kind: missing-package
  source: https://github.com/opendilab/DI-drive/issues/5
  log: |
    ModuleNotFoundError: No module named 'ding'
- kind: no-display
  source: https://github.com/shacklettbp/madrona_mjx/issues/23
  log: |
    Using raytracer
    dt.createInstance(&inst_info, nullptr, &inst): ERROR_INCOMPATIBLE_DRIVER
    Error at /home/user/Desktop/madrona_mjx/external/madrona/src/render/vk/backend.cpp:296 in static Backend::Init madrona::render::vk::Backend::Init::init(PFN_vkGetInstanceProcAddr, bool, Span<const char *const>)
    dt.createInstance(&inst_info, nullptr, &inst)
    Aborted
- kind: disk-full
  source: https://github.com/hkust-nlp/simpleRL-reason/issues/19
  log: |
    (ActorModelRayActorBOX pid=499400)     zip_file.write_record(name, storage, num_bytes)
    (ActorModelRayActorBOX pid=499400) RuntimeError: [enforce fail at inline_container.cc:778] . PytorchStreamWriter failed writing file data/0: file write failed
- kind: no-display
  source: https://github.com/metadriverse/metadrive/issues/249
  log: |
    Known pipe types:
      CocoaGraphicsPipe
    (all display modules loaded.)
    :display:cocoadisplay(error): Could not find a usable pixel format.
    :ShowBase(warning): Unable to open 'onscreen' window.
- kind: dependency-drift
  source: https://github.com/SvenBecker/TAA-PG/issues/1
  log: |2
      File "/media/dn/dssd/tensorforce_g/tensorforce/agents/agent.py", line 286, in from_spec
        kwargs=kwargs
      File "/media/dn/dssd/tensorforce_g/tensorforce/util.py", line 198, in get_object
        return obj(*args, **kwargs)
    TypeError: __init__() got an unexpected keyword argument 'states_spec'
- kind: python-mismatch
  source: https://github.com/kh-kim/stock_market_reinforcement_learning/issues/5
  log: |2
      File "market_pg.py", line 86
        print "%s:\t%s\t%.2f\t%.2f\t" % (info["dt"], color + env.actions[action] + bcolors.ENDC, reward_sum, info["cum"]) + ("\t".join(["%s:%.2f" % (l, i) for l, i in zip(env.actions, aprob.tolist())]))
                                    ^
    SyntaxError: invalid syntax
- kind: dependency-drift
  source: https://github.com/NeuralMMO/baselines/issues/17
  log: |2
      File "/home/user/neural-mmo/baselines/feature_extractor/map_helper.py", line 9, in <module>
        from nmmo.io import action
    ModuleNotFoundError: No module named 'nmmo.io'
- kind: index-unreachable
  source: https://github.com/alfworld/alfworld/issues/46
  log: |2
           31 22.1M   31 7078k    0     0   1950      0  3:18:56  1:01:56  2:17:00     0
           31 22.1M   31 7078k    0     0   1949      0  3:19:02  1:01:57  2:17:05     0
          curl: (56) Recv failure: Connection timed out
- kind: missing-data
  source: https://github.com/HzcIrving/DecisionTransformer_StepbyStep/issues/1
  log: |
    FileNotFoundError: [Errno 2] No such file or directory: 'hopper-medium-v2.pkl'
- kind: untrusted-certificate
  source: https://github.com/microsoft/malmo/issues/935
  log: |
    FAILURE: Build failed with an exception.

    * What went wrong:
    A problem occurred configuring root project 'Minecraft'.
    > Could not resolve all dependencies for configuration ':classpath'.
       > Could not resolve net.minecraftforge.gradle:ForgeGradle:2.2-SNAPSHOT.
         Required by:
             :Minecraft:unspecified
          > Could not resolve net.minecraftforge.gradle:ForgeGradle:2.2-SNAPSHOT.
             > Unable to load Maven meta-data from http://index.example/maven/net/minecraftforge/gradle/ForgeGradle/2.2-SNAPSHOT/maven-metadata.xml.
                > Could not GET 'http://index.example/maven/net/minecraftforge/gradle/ForgeGradle/2.2-SNAPSHOT/maven-metadata.xml'.
                   > sun.security.validator.ValidatorException: PKIX path building failed: sun.security.provider.certpath.SunCertPathBuilderException: unable to find valid certification path to requested target
- kind: no-display
  source: https://github.com/carla-simulator/carla/issues/8566
  log: |
    Vulkan failed to select physical device after passing profile checks.
- kind: missing-package
  source: https://github.com/PCCproject/PCC-RL/issues/10
  log: |
    Traceback (most recent call last):
      File "stable_solve.py", line 21, in <module>
        from stable_baselines import PPO1
    ImportError: cannot import name 'PPO1'
- kind: dependency-drift
  source: https://github.com/philtabor/Youtube-Code-Repository/issues/55
  log: |2
      File "D:\AI\PPO\agent.py", line 41, in choose_action
        state = tf.convert_to_tensor([observation],dtype=tf.float32)
      File "C:\Users\user\.conda\envs\PPO\lib\site-packages\tensorflow\python\util\traceback_utils.py", line 153, in error_handler
        raise e.with_traceback(filtered_tb) from None
      File "C:\Users\user\.conda\envs\PPO\lib\site-packages\tensorflow\python\framework\constant_op.py", line 102, in convert_to_eager_tensor
        return ops.EagerTensor(value, ctx.device_name, dtype)
    ValueError: Can't convert non-rectangular Python sequence to Tensor.
- kind: python-mismatch
  source: https://github.com/google-deepmind/pysc2/pull/350
  log: |2
      File "../lib/python3.11/site-packages/pysc2/lib/colors.py", line 121, in shuffled_hue
        random.shuffle(palette, lambda: 0.5)  # Return a fixed shuffle
        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

    TypeError: Random.shuffle() takes 2 positional arguments but 3 were given
- kind: missing-system-library
  source: https://github.com/gensyn-ai/rl-swarm/issues/490
  log: |
    >> Good luck in the swarm!
    >> And remember to star the repo on GitHub! --> https://github.com/gensyn-ai/rl-swarm
    ./run_rl_swarm.sh: line 270: python: command not found
    >> An error was detected while running rl-swarm. See /Users/user/rl-swarm/logs for full logs.
- kind: dependency-drift
  source: https://github.com/citylearn-project/CityLearn/issues/67
  log: |
    obs, info = self.env.reset(**kwargs)
    ValueError: not enough values to unpack (expected 2, got 1)
- kind: no-display
  source: https://github.com/polixir/RLAssistant/issues/23
  log: |
    RuntimeError: Invalid DISPLAY variable
- kind: missing-package
  source: https://github.com/Kaggle/kaggle-environments/issues/230
  log: |
    Loading environment lux_ai_s2 failed: No module named 'vec_noise'
- kind: unknown
  source: https://github.com/glmcdona/LuxPythonEnvGym/pull/66
  log: |2
      File "/usr/local/lib/python3.7/dist-packages/luxai2021-0.1.0-py3.7.egg/luxai2021/game/game_map.py", line 4, in <module>
        from luxai2021.env.rng.rng import get_n_values
    ModuleNotFoundError: No module named 'luxai2021.env.rng'
- kind: unknown
  source: https://github.com/takuseno/d3rlpy/issues/30
  log: |2
      File ...\site-packages\d3rlpy\base.py", line 35, in <module>
        from .iterators import RoundIterator
    ModuleNotFoundError: No module named 'd3rlpy.iterators'
- kind: missing-system-library
  source: https://github.com/facebookresearch/nle/issues/175
  log: |
    bin/sh: 1: FLEX_EXECUTABLE-NOTFOUND: not found
- kind: missing-system-library
  source: https://github.com/google-deepmind/lab/issues/178
  log: |
    /usr/bin/ld.gold: error: cannot open /usr/lib/gcc/x86_64-linux-gnu/7/../../../x86_64-linux-gnu/libGL.so: No such file or directory
    bazel-out/k8-opt/bin/external/lua_archive/_objs/lua/loslib.pic.o:loslib.c:function os_tmpname: warning: the use of `tmpnam' is dangerous, better use `mkstemp'
    collect2: error: ld returned 1 exit status
- kind: protobuf-mismatch
  source: https://github.com/ComNetsHH/omnetpp-ml/issues/1
  log: |
    veinsgym.pb.h:12:2: error: #error This file was generated by a newer version of protoc which is
       12 | #error This file was generated by a newer version of protoc which is
          |  ^~~~~

    veinsgym.pb.h:13:2: error: #error incompatible with your Protocol Buffer headers. Please update
       13 | #error incompatible with your Protocol Buffer headers. Please update
          |  ^~~~~
- kind: unknown
  source: https://github.com/openai/baselines/issues/391
  log: |2
      File "/root/venv/lib/python3.5/site-packages/baselines/ppo2/ppo2.py", line 10, in <module>
        from baselines.common.runners import AbstractEnvRunner
    ImportError: No module named 'baselines.common.runners'
- kind: missing-system-library
  source: https://github.com/huggingface/lerobot/issues/742
  log: |
    ImportError: /home/user/anaconda3/envs/lerobot/lib/python3.10/site-packages/cv2/python-3.10/../../../.././libtiff.so.6: undefined symbol: jpeg12_write_raw_data, version LIBJPEG_8.0
- kind: missing-package
  source: https://github.com/OpenHelix-Team/VLA-Adapter/issues/42
  log: |
    Traceback (most recent call last):
      File "/home/user/pwgDisk/LIN/VLA-Adapter/experiments/robot/libero/run_libero_eval.py", line 20, in <module>
        from libero.libero import benchmark
    ModuleNotFoundError: No module named 'libero'
- kind: driver-too-old
  source: https://github.com/haosulab/SAPIEN/issues/55
  log: |
    [2021-12-13 16:14:36.042] [kuafu] [info] Camera is not yet usable due to uninitialized context!
    [2021-12-13 16:14:36.042] [kuafu] [info] Offscreen mode enabled.
    vkCore: Missing physical device extension: VK_KHR_synchronization2
    [1] 28289 segmentation fault (core dumped)  python render.py
- kind: no-display
  source: https://github.com/mees/calvin/issues/90
  log: |
    argv[0]=--width=200
    argv[1]=--height=200
    [2024-08-04 17:45:46,261][calvin_env.envs.play_table_env][INFO] - Loading EGL plugin (may segfault on misconfigured systems)...
    failed to EGL with glad.
- kind: missing-system-library
  source: https://github.com/Xingyu-Lin/softgym/issues/30
  log: |
    ImportError: .....pyflex.so: undefined symbol: __powf_finite
- kind: missing-package
  source: https://github.com/GengzeZhou/NavGPT-2/issues/14
  log: |
    import MatterSim
    ModuleNotFoundError: No module named 'MatterSim'
- kind: out-of-memory
  source: https://github.com/OpenRLHF/OpenRLHF/issues/1139
  log: |
    (raylet) A worker died or was killed while executing a task by an unexpected system error. To troubleshoot the problem, check the logs for the dead worker. RayTask ID: c3f474bf79070702ad823a39a453b0997227bafa02000000 Worker ID: 7e75be224735788589f83ef129c223917d1276f1c77d6bd535741ead Node ID: b5b5cba2eafcce8cefc44208b491d6addb2fbb432783a28b9c940c1f Worker IP address: 0.0.0.0 Worker port: 10176 Worker PID: 1633485 Worker exit type: SYSTEM_ERROR Worker exit detail: Worker unexpectedly exits with a connection error code 2. End of file. There are some potential root causes. (1) The process is killed by SIGKILL by OOM killer due to high memory usage. (2) ray stop --force is called. (3) The worker is crashed unexpectedly due to SIGSEGV or other unexpected errors.
- kind: driver-too-old
  source: https://github.com/NVIDIA/warp/issues/164
  log: |
    Warp CUDA error: Failed to get function cuGetProcAddress
    Warp 0.10.1 initialized:
       CUDA devices not available
       Devices:
         "cpu"    | Intel64 Family 6 Model 60 Stepping 3, GenuineIntel
       Kernel cache: C:\Users\user\AppData\Local\NVIDIA Corporation\warp\Cache\0.10.1
    Warp CUDA error: Function cuCtxGetCurrent_f: a suitable driver entry point was not found
    Warp CUDA error 36 (W:\a9ae500d09a78409\warp\native\warp.cu:155)
- kind: cpu-only-build
  source: https://github.com/NVIDIA/warp/issues/257
  log: |2
     File "C:\Users\user\Source\warp\warp\context.py", line 3265, in get_current_cuda_device
        raise RuntimeError('"cuda" device requested but this build of Warp does not support CUDA')
    RuntimeError: "cuda" device requested but this build of Warp does not support CUDA
- kind: missing-system-library
  source: https://github.com/unitreerobotics/unitree_mujoco/issues/53
  log: |
    Could not locate cyclonedds. Try to set CYCLONEDDS_HOME or CMAKE_PREFIX_PATH
- kind: gpu-arch-unsupported
  source: https://github.com/CPS-TUWien/racing_dreamer/issues/7
  log: |
    tensorflow.python.framework.errors_impl.InternalError: CUDA runtime implicit initialization on GPU:0 failed. Status: device kernel image is invalid
- kind: dependency-drift
  source: https://github.com/huggingface/lerobot/pull/1619
  log: |
    File "/data/pulkitag/hamer_diffusion_policy_project/projects/lerobot/src/lerobot/datasets/lerobot_dataset.py", line 489, in init
    timestamps = torch.stack(self.hf_dataset["timestamp"]).numpy()
    TypeError: stack(): argument 'tensors' (position 1) must be tuple of Tensors, not Column
    wandb: You can sync this run to the cloud by running:
- kind: out-of-memory
  source: https://github.com/NVlabs/curobo/issues/109
  log: |
    'cudafe++' died due to signal 9 (Kill signal)
- kind: missing-system-library
  source: https://github.com/NVIDIA/Isaac-GR00T/issues/502
  log: |
    [start of libtorchcodec loading traceback]
    FFmpeg version 8: No spec found for libtorchcodec_core8
    FFmpeg version 7: Could not load this library: /media/fengy/FengBackup/work/Isaac-GR00T-1.6/Isaac-GR00T/.venv/lib/python3.12/site-packages/torchcodec/libtorchcodec_core7.so
    FFmpeg version 6: No spec found for libtorchcodec_core6
    FFmpeg version 5: No spec found for libtorchcodec_core5
    FFmpeg version 4: No spec found for libtorchcodec_core4
- kind: missing-system-library
  source: https://github.com/openai/mujoco-py/issues/774
  log: |
    PermissionError: [Errno 13] Permission denied: 'patchelf'
- kind: unknown
  source: https://github.com/isaac-sim/IsaacLab/issues/2591
  log: |
    [INFO] Warm starting the simulation app before running tests.
    ERROR:root:Error warm starting the app: b'2025-05-29 00:00:38 [0ms] [Error] [carb] Failed to create change watch for `/home/user/miniconda3/envs/isaaclab2/lib/python3.10/site-packages/omni/data/Kit/Isaac-Sim/4.5/exts/3`: errno=28/No space left on device
- kind: cuda-library-missing
  source: https://github.com/shacklettbp/madrona_mjx/issues/39
  log: |
    XlaRuntimeError: INTERNAL: cuSolver internal error
- kind: index-unreachable
  source: https://github.com/isaac-sim/IsaacSim/issues/363
  log: |
    2026-01-26T10:15:48Z [898,674ms] [Error] [omni.usd._impl.utils] Failed to open crate file https://omniverse-content-production.s3-us-west-2.amazonaws.com/Assets/Isaac/5.1/Isaac/Robots/1X/Neo/Neo.usd:
        Error in 'OmniUsdAsset::Open' at line 64 in file /builds/omniverse/usd-resolver/source/library/OmniUsdAsset.cpp : 'OmniUsdResolver: Unable to open asset 'https://omniverse-content-production.s3-us-west-2.amazonaws.com/Assets/Isaac/5.1/Isaac/Robots/1X/Neo/Neo.usd'. Could not download local file'
- kind: no-display
  source: https://github.com/Genesis-Embodied-AI/genesis-world/issues/609
  log: |
    OpenGL.error.Error: Attempt to retrieve context when no valid context
- kind: missing-data
  source: https://github.com/x35f/unstable_baselines/issues/60
  log: |
    unstable_baselines.envs.mujoco_meta.mujoco_py.error.MujocoDependencyError: To use MuJoCo, you need to either populate ~/.mujoco/mjkey.txt and ~/.mujoco/mjpro131, or set the MUJOCO_PY_MJKEY_PATH and MUJOCO_PY_MJPRO_PATH environment variables appropriately. Follow the instructions on https://github.com/openai/mujoco-py for where to obtain these.
- kind: no-display
  source: https://github.com/StanfordVL/iGibson/issues/125
  log: |
    INFO: Probing, EGL cannot run on this device
    INFO:root:Using device 0 for rendering
    ERROR: Failed to EGL with glad.
- kind: missing-package
  source: https://github.com/RoboVerseOrg/RoboVerse/issues/93
  log: |2
      File "/home/user/RoboVerse/metasim/sim/isaaclab/isaaclab.py", line 21, in <module>
        from isaaclab.app import AppLauncher
    ModuleNotFoundError: No module named 'isaaclab'
- kind: missing-package
  source: https://github.com/hill-a/stable-baselines/issues/944
  log: |
    ImportError: cannot import name 'GAIL' from 'stable_baselines' (/home/user/anaconda3/lib/python3.7/site-packages/stable_baselines/__init__.py)
- kind: missing-system-library
  source: https://github.com/openai/coinrun/issues/3
  log: |
    coinrun.cpp:10:10: fatal error: 'QtCore/QMutexLocker' file not found
    #include <QtCore/QMutexLocker>
             ^~~~~~~~~~~~~~~~~~~~~
    1 error generated.
    make: *** [.build-release/coinrun.o] Error 1
    coinrun: make failed
- kind: missing-package
  source: https://github.com/uzh-rpg/flightmare/issues/158
  log: |
    If you depend on functionality not listed there, please file an issue.

    Traceback (most recent call last):
      File "run_drone_control.py", line 21, in <module>
        from flightgym import QuadrotorEnv_v1
    ModuleNotFoundError: No module named 'flightgym'
