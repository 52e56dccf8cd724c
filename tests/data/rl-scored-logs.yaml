# The reports behind the figure in docs/diagnosis.md, which gives the rule for taking them. Kinds are
# model-labelled, from each report's thread. Home folders and mirrors are renamed.
# `scored_as` marks the wrong answers of the one scoring. `missed` marks those that are diagnosed otherwise now.
- kind: missing-package
  source: https://github.com/ikostrikov/pytorch-a2c-ppo-acktr-gail/issues/168
  log: |
    Process Process-1:
    Traceback (most recent call last):
      File "/home/user/anaconda3/lib/python3.6/site-packages/gym/envs/atari/atari_env.py", line 9, in <module>
        import atari_py
    ModuleNotFoundError: No module named 'atari_py'
- kind: missing-package
  source: https://github.com/tania2333/DQN_MADDPG_practice/issues/1
  log: |
    ModuleNotFoundError: No module named 'smac'
- kind: unknown
  source: https://github.com/openai/retro/issues/66
  log: |2
      File "C:\Users\...\Anaconda3\envs\tensorflow\lib\site-packages\gym_retro-0.6.0.dev33+gb7ac383-py3.5-win-amd64.egg\retro\scripts\import_path.py", line 14, in main
        retro.data.merge(*potential_roms, quiet=False)
      File "C:\Users\...\Anaconda3\envs\tensorflow\lib\site-packages\gym_retro-0.6.0.dev33+gb7ac383-py3.5-win-amd64.egg\retro\data\__init__.py", line 355, in merge
        known_hashes[sha] = (game, ext, os.path.join(path(), curpath))
    UnboundLocalError: local variable 'ext' referenced before assignment
- kind: python-mismatch
  source: https://github.com/openai/retro/issues/158
  log: |
    Traceback (most recent call last):
      File "galaga.py", line 1, in <module>
        import retro
      File "/home/user/Desktop/retro-gym/gym-retro/retro/__init__.py", line 2, in <module>
        import retro.data
      File "/home/user/Desktop/retro-gym/gym-retro/retro/data/__init__.py", line 388
        def merge(*args, quiet=True):
                             ^
    SyntaxError: invalid syntax
- kind: unknown
  source: https://github.com/philtabor/Youtube-Code-Repository/pull/28
  log: |2
      File "C:/Users/user/Documents/python/qlearning/main.py", line 84, in choose_action
        actions = self.Q_eval.forward(state)
      File "C:/Users/user/Documents/python/qlearning/main.py", line 40, in forward
        x = F.relu(self.fc1(state))
      File "C:\Users\user\miniconda3\envs\qlearning\lib\site-packages\torch\nn\modules\module.py", line 727, in _call_impl
        result = self.forward(*input, **kwargs)
      File "C:\Users\user\miniconda3\envs\qlearning\lib\site-packages\torch\nn\modules\linear.py", line 93, in forward
        return F.linear(input, self.weight, self.bias)
      File "C:\Users\user\miniconda3\envs\qlearning\lib\site-packages\torch\nn\functional.py", line 1690, in linear
        ret = torch.addmm(bias, input, weight.t())
    RuntimeError: expected scalar type Float but found Double
- kind: unknown
  source: https://github.com/PacktPublishing/Deep-Reinforcement-Learning-Hands-On/issues/7
  log: |
    9765: done 10 games, mean reward -20.100, eps 0.90, speed 1036.60 f/s
    Traceback (most recent call last):
      File "02_dqn_pong.py", line 170, in <module>
        loss_t = calc_loss(batch, net, tgt_net, device=device)
      File "02_dqn_pong.py", line 97, in calc_loss
        state_action_values = net(states_v).gather(1, actions_v.unsqueeze(-1)).squeeze(-1)
    RuntimeError: Expected object of type torch.cuda.LongTensor but found type torch.cuda.IntTensor for argument #3 'index'
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/PacktPublishing/Hands-On-Intelligent-Agents-with-OpenAI-Gym/issues/16
  log: |
    Traceback (most recent call last):
      File "deep_Q_learner.py", line 287, in <module>
        agent.replay_experience()
      File "deep_Q_learner.py", line 170, in replay_experience
        self.learn_from_batch_experience(experience_batch)
      File "deep_Q_learner.py", line 151, in learn_from_batch_experience
        self.Q_target(next_obs_batch).max(1)[0].data
    TypeError: mul(): argument 'other' (position 1) must be Tensor, not numpy.ndarray
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/dxyang/DQN_pytorch/pull/3
  log: |
    RuntimeError: invalid argument 3: Index tensor must have same dimensions as input tensor at /pytorch/torch/lib/THC/generic/THCTensorScatterGather.cu:199
- kind: python-mismatch
  source: https://github.com/google-deepmind/open_spiel/issues/729
  log: |
    ImportError: /home/user/open_spiel/build/python/pyspiel.so: undefined symbol: PyCMethod_New
- kind: unknown
  source: https://github.com/duckietown/gym-duckietown/issues/203
  log: |
    INFO:gym-duckietown:Registering gym environment id: Duckietown-loop_empty-v0
    INFO:gym-duckietown:Registering gym environment id: Duckietown-straight_road-v0
    /home/user/anaconda3/envs/gymlab/bin/python: Error while finding module specification for 'reinforcement.pytorch.train_reinforcement.py' (AttributeError: module 'reinforcement.pytorch.train_reinforcement' has no attribute '__path__')
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/vita-epfl/CrowdNav/issues/45
  log: |
    Traceback (most recent call last):
      File "/home/user/Projects/CrowdNav/crowd_nav/train.py", line 177, in <module>
        main()
      File "/home/user/Projects/CrowdNav/crowd_nav/train.py", line 129, in main
        explorer.run_k_episodes(il_episodes, 'train', update_memory=True, imitation_learning=True)
      File "/home/user/Projects/CrowdNav/crowd_nav/utils/explorer.py", line 36, in run_k_episodes
        ob = self.env.reset(phase)
    TypeError: reset() takes 1 positional argument but 2 were given
- kind: dependency-drift
  source: https://github.com/hcnoh/gail-pytorch/issues/4
  log: |2
      File "gail-pytorch/models/nets.py", line 128, in act
        state = FloatTensor(state)
    ValueError: expected sequence of length 4 at dim 1 (got 0)
- kind: missing-package
  source: https://github.com/Unity-Technologies/ml-agents/issues/1267
  log: |
    from mlagents.envs.environment import UnityEnvironment
    ModuleNotFoundError: No module named 'mlagents'
- kind: unknown
  source: https://github.com/google-deepmind/pysc2/issues/189
  log: |
    ValueError: Map only supports 1 player, but trying to join with 2
- kind: python-mismatch
  missed: unknown
  scored_as: unknown
  source: https://github.com/google-deepmind/pysc2/issues/284
  log: |
    TypeError: findCaller() takes from 1 to 2 positional arguments but 3 were given
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/chris-chris/pysc2-examples/issues/21
  log: |
    Traceback (most recent call last):
      File "/anaconda3/envs/conda/lib/python3.6/unittest/case.py", line 59, in testPartExecutor
        yield
      File "/anaconda3/envs/conda/lib/python3.6/unittest/case.py", line 605, in run
        testMethod()
      File "/Users/user/Downloads/pysc2-examples-master/tests/scripted_test.py", line 33, in test_defeat_zerglings
        game_steps_per_episode=self.steps * self.step_mul) as env:
      File "/anaconda3/envs/conda/lib/python3.6/site-packages/pysc2/env/sc2_env.py", line 248, in __init__
        raise ValueError("Please specify agent_interface_format.")
    ValueError: Please specify agent_interface_format.
- kind: no-display
  missed: unknown
  scored_as: unknown
  source: https://github.com/minerllabs/minerl/issues/21
  log: |2
        raise EOFError("Minecraft process finished unexpectedly")
    EOFError: Minecraft process finished unexpectedly
- kind: missing-package
  source: https://github.com/vietnh1009/Super-mario-bros-PPO-pytorch/issues/1
  log: |
    ModuleNotFoundError: No module named 'gym_super_mario_bros'
- kind: missing-package
  source: https://github.com/huggingface/lerobot/issues/2452
  log: |
    ModuleNotFoundError: No module named 'libero'
- kind: dependency-drift
  source: https://github.com/verl-project/verl/issues/4202
  log: |
    File "/verl/verl/workers/rollout/vllm_rollout/vllm_rollout_spmd.py", line 54, in <module>
    from vllm.model_executor.model_loader.utils import process_weights_after_loading
    ImportError: cannot import name 'process_weights_after_loading' from 'vllm.model_executor.model_loader.utils' (/verl/.venv/lib/python3.10/site-packages/vllm/model_executor/model_loader/utils.py)
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/verl-project/verl/issues/1469
  log: |
    (TaskRunner pid=79449)   File "/home/user/.local/lib/python3.10/site-packages/vllm/config.py", line 632, in _init_multimodal_config                (TaskRunner pid=79449)     raise ValueError("`disable_mm_preprocessor_cache` is only "
    (TaskRunner pid=79449) ValueError: `disable_mm_preprocessor_cache` is only supported for multimodal models.
- kind: dependency-drift
  source: https://github.com/DeepRoboticsLab/rl_training/issues/27
  log: |2
      File "/home/user/rl_training/scripts/reinforcement_learning/rsl_rl/train.py", line 162, in main
        runner = OnPolicyRunner(env, train_cfg, log_dir=log_dir, device=agent_cfg.device)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/home/user/anaconda3/envs/env_isaaclab2.3.2/lib/python3.11/site-packages/rsl_rl/runners/on_policy_runner.py", line 40, in __init__
        self.alg = alg_class.construct_algorithm(obs, self.env, self.cfg, self.device)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/home/user/anaconda3/envs/env_isaaclab2.3.2/lib/python3.11/site-packages/rsl_rl/algorithms/ppo.py", line 477, in construct_algorithm
        actor_class: type[MLPModel] = resolve_callable(cfg["actor"].pop("class_name"))  # type: ignore
                                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    KeyError: 'class_name'
- kind: unknown
  source: https://github.com/facebookresearch/habitat-sim/issues/2594
  log: |
    GL::Context::current(): no current context
- kind: dependency-drift
  source: https://github.com/facebookresearch/habitat-sim/issues/1735
  log: |
    Traceback (most recent call last):
      File "examples/viewer.py", line 23, in <module>
        from habitat_sim.logging import LoggingContext, logger
    ImportError: cannot import name 'LoggingContext' from 'habitat_sim.logging' (/home/user/anaconda3/envs/habitat/lib/python3.7/site-packages/habitat_sim/logging.py)
- kind: dependency-drift
  source: https://github.com/callmeray/ManiSkill-ViTac2024/issues/16
  log: |2
      File "/home/user/projects/ManiSkill-ViTac2024/scripts/arguments.py", line 9, in <module>
        from envs.long_open_lock import LongOpenLockParams
      File "/home/user/projects/ManiSkill-ViTac2024/scripts/../envs/long_open_lock.py", line 10, in <module>
        from sapienipc.ipc_utils.user_utils import ipc_update_render_all
      File "/home/user/projects/sapienipc-exp/src/sapienipc/ipc_utils/user_utils.py", line 3, in <module>
        from sapien.render import RenderCudaMeshComponent
    ModuleNotFoundError: No module named 'sapien.render'
- kind: no-display
  source: https://github.com/peract/peract/issues/5
  log: |
    qt.qpa.xcb: could not connect to display
    qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.
    This application failed to start because no Qt platform plugin could be initialized. Reinstalling the application may fix this problem.
- kind: no-display
  source: https://github.com/stepjam/RLBench/issues/287
  log: |
    qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "/home/user/CoppeliaSim" even though it was found. This application failed to start because no Qt platform plugin could be initialized. Reinstalling the application may fix this problem. Available platform plugins are: eglfs, linuxfb, minimal, minimalegl, offscreen, vnc, webgl, xcb. Aborted (core dumped)
- kind: dependency-drift
  source: https://github.com/neureal/neureal-ai-agent/issues/2
  log: |
    Traceback (most recent call last):
      File "agent.py", line 12, in <module>
        import pybullet_envs
      File "/usr/local/lib/python3.8/dist-packages/pybullet_envs/__init__.py", line 14, in <module>
        register(
      File "/usr/local/lib/python3.8/dist-packages/pybullet_envs/__init__.py", line 6, in register
        if id in registry.env_specs:
    AttributeError: 'dict' object has no attribute 'env_specs'
- kind: unknown
  scored_as: dependency-drift
  source: https://github.com/bulletphysics/bullet3/issues/2939
  log: |
    File "antsumo.py", line 10, in __init__
        p.loadMJKF(full_path, flags=pybullet.URDF_USE_SELF_COLLISION|pybullet.URDF_USE_SELF_COLLISION_EXCLUDE_ALL_PARENTS)
    AttributeError: module 'pybullet' has no attribute 'loadMJKF'
- kind: dependency-drift
  source: https://github.com/jeongeun980906/lerobot-mujoco-tutorial/issues/1
  log: |
    ModuleNotFoundError: No module named 'lerobot.common.datasets.lerobot_dataset'
- kind: dependency-drift
  source: https://github.com/StarsfieldAI/R1-V/issues/127
  log: |
    ImportErrorImportError    : : import flash_attn_2_cuda as flash_attn_gpu/root/miniconda3/envs/r1v/lib/python3.11/site-packages/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZNK3c1011StorageImpl27throw_data_ptr_access_errorEv/root/miniconda3/envs/r1v/lib/python3.11/site-packages/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZNK3c1011StorageImpl27throw_data_ptr_access_errorEv
- kind: dependency-drift
  source: https://github.com/OpenRLHF/OpenRLHF/issues/538
  log: |2
      File "/usr/local/lib/python3.10/dist-packages/transformers/utils/import_utils.py", line 1969, in _get_module
        raise RuntimeError(
    RuntimeError: Failed to import transformers.models.bloom.modeling_bloom because of the following error (look up to see its traceback):
    /usr/local/lib/python3.10/dist-packages/flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE

    ---------------------------------------
    Job 'raysubmit_xP3YPg32RiUrtjKp' failed
    ---------------------------------------
- kind: index-unreachable
  source: https://github.com/MARMOTatZJU/drl-based-trajectory-tracking/issues/50
  log: |
    429.0 Fetched 38.9 MB in 5min 24s (120 kB/s)
    429.0 E: Failed to fetch http://index.example/ubuntu/pool/main/p/python3-defaults/libpython3-stdlib_3.10.6-1%7e22.04.1_amd64.deb  502  Bad Gateway [IP: 198.18.0.32 80]
    429.0 E: Failed to fetch http://index.example/ubuntu/pool/main/a/appstream/libappstream4_0.15.2-2_amd64.deb  502  Bad Gateway [IP: 198.18.0.32 80]
    429.0 E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?
- kind: gpu-out-of-memory
  source: https://github.com/IDEA-Research/Rex-Omni/issues/124
  log: |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 296.00 MiB. GPU 0 has a total capacity of 44.40 GiB of which 102.31 MiB is free. Including non-PyTorch memory, this process has 44.25 GiB memory in use. Of the allocated memory 42.89 GiB is allocated by PyTorch, and 742.56 MiB is reserved by PyTorch but unallocated. If reserved but unallocated memory is large try setting PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True to avoid fragmentation.  See documentation for Memory Management  (https://pytorch.org/docs/stable/notes/cuda.html#environment-variables)
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/huggingface/trl/issues/2613
  log: |
    TypeError: PPOTrainer.__init__() missing 2 required positional arguments: 'reward_model' and 'train_dataset'
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/huggingface/trl/issues/2445
  log: |
    TypeError: DPOTrainer.log() takes 2 positional arguments but 3 were given
- kind: no-display
  source: https://github.com/ucsdarclab/dVRL/issues/1
  log: |
    QStandardPaths: XDG_RUNTIME_DIR not set, defaulting to '/tmp/runtime-root'
    No protocol specified
    QXcbConnection: Could not connect to display :0
    /app/V-REP/vrep.sh: line 33:    13 Aborted                 (core dumped) "$dirname/$appname" "${PARAMETERS[@]}"
- kind: unknown
  source: https://github.com/darshan315/flow_past_cylinder_by_DRL/issues/38
  log: |
    /var/tmp/slurmd_spool/job1636351/slurm_script: line 8: /home/user/venv/bin/activate: No such file or directory
- kind: cudnn-mismatch
  source: https://github.com/jax-ml/jax/issues/15508
  log: |
    2023-04-09 22:29:02.848922: E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:417] Loaded runtime CuDNN library: 8.3.2 but source was compiled with: 8.8.0.  CuDNN library needs to have matching major version and equal or higher minor version. If using a binary install, upgrade your CuDNN library.  If building from sources, make sure the library loaded at runtime is compatible with the version specified during compile configuration.
- kind: dependency-conflict
  source: https://github.com/kinalmehta/marl-jax/issues/3
  log: |
    ERROR: Cannot install -r requirements.txt (line 43) and jax==0.4.1 because these package versions have conflicting dependencies.

    The conflict is caused by:
        The user requested jax==0.4.1
        chex 0.1.7 depends on jax>=0.4.6
- kind: dependency-conflict
  source: https://github.com/decisionforce/CoPO/issues/56
  log: |
    ERROR: Cannot install copo==0.0.0 and ray[rllib]==2.2.0 because these package versions have conflicting dependencies.

    The conflict is caused by:
        copo 0.0.0 depends on gym==0.19.0
        ray[rllib] 2.2.0 depends on gym<0.24.0 and >=0.21.0; extra == "rllib"

    To fix this you could try to:
    1. loosen the range of package versions you've specified
    2. remove package versions to allow pip attempt to solve the dependency conflict

    ERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts
- kind: missing-system-library
  source: https://github.com/Farama-Foundation/Gymnasium/issues/441
  log: |
    /home/user/SmallCourteousApplets/venv/lib/python3.10/site-packages/swig/data/bin/swig: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /nix/store/mdck89nsfisflwjv6xv8ydj7dj0sj2pn-gcc-11.3.0-lib/lib/libstdc++.so.6)
    /home/user/SmallCourteousApplets/venv/lib/python3.10/site-packages/swig/data/bin/swig: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /nix/store/mdck89nsfisflwjv6xv8ydj7dj0sj2pn-gcc-11.3.0-lib/lib/libgcc_s.so.1)
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/kscalelabs/ksim-gym/pull/50
  log: |
    TypeError: Data.__init__() got an unexpected keyword argument 'cacc'
- kind: missing-package
  source: https://github.com/maliksaad84/Collaborative-Deep-Reinforcement-Learning-for-C-V2X-Mode-4/issues/1
  log: |
    Traceback (most recent call last):
      File "main_test.py", line 5, in <module>
        import numpy as np
    ImportError: No module named numpy
- kind: numpy-abi
  source: https://github.com/RezaKakooee/space_layout_gym/issues/6
  log: |
    File "src/python/bezier/_speedup.pyx", line 1, in init bezier._speedup
    ImportError: numpy.core.multiarray failed to import (auto-generated because you didn't call 'numpy.import_array()' after cimporting numpy; use '<void>numpy._import_array' to disable if you are certain you don't need it).
- kind: out-of-memory
  source: https://github.com/Mayankgg01/Gensyn-ai-Rl-Swarm_Guide/issues/19
  log: |
    ./run_rl_swarm.sh: line 155 : 1126 Killed :9 python -m hivemind_exp.gsm8k.train_single_gpu --hf_token "$HUGGINGFACE_ACCESS_TOKEN" --identity_path "$IDENTITY_PATH" --modal_org_id "$ORG_ID" --config "$CONFIG_PATH""
- kind: cuda-library-missing
  missed: unknown
  scored_as: unknown
  source: https://github.com/deepspeedai/DeepSpeedExamples/issues/594
  log: |
    nvcc fatal   : Value 'c++17' is not defined for option 'std'
- kind: cuda-library-missing
  source: https://github.com/deepspeedai/DeepSpeed/issues/4097
  log: |
    ./inference_cublas_wrappers.h:12:10: fatal error: cuda_bf16.h: No such file or directory
     #include <cuda_bf16.h>
              ^~~~~~~~~~~~~
    compilation terminated.
- kind: out-of-memory
  source: https://github.com/verl-project/verl/issues/1335
  log: |
    ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
    Memory on the node (IP: 10.100.235.24, ID: 9526eac435204c9b603952ec58ec09efd3740c33a4cc14071cc41183) where the task (task ID: 8c35c363359aab51efe39d6b1824c2384d27ee4a01000000, name=main_task, pid=2121529, memory used=0.63GB) was running was 482.39GB / 503.52GB (0.958038), which exceeds the memory usage threshold of 0.95. Ray killed this worker (ID: 88da655e87896cb114534d656618471eb0f186444981f46a9079f647) because it was the most recently scheduled task; to see more information about memory usage on this node, use `ray logs raylet.out -ip 10.100.235.24`. To see the logs of the worker, use `ray logs worker-88da655e87896cb114534d656618471eb0f186444981f46a9079f647*out -ip 10.100.235.24. Top 10 memory users:
- kind: out-of-memory
  source: https://github.com/verl-project/verl/issues/4995
  log: |
    Training Progress:  10%|█         | 116/1155 [7:54:43<67:30:48, 233.93s/it](raylet) [2026-01-20 08:13:25,391 E 2105 2105] (raylet) node_manager.cc:3099: 1 Workers (tasks / actors) killed due to memory pressure (OOM), 0 Workers crashed due to other reasons at node (ID: 87d772fad6a1e8e28022131ee0c15591d7d109361ad677a9e64c71e2, IP: 10.22.68.9) over the last time period. To see more information about the Workers killed on this node, use `ray logs raylet.out -ip 10.22.68.9`
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/google/brax/issues/650
  log: |
    TypeError                                 Traceback (most recent call last)
    Cell In[1], line 286
        281         plt.show()
        283     times.append(datetime.now())
    --> 286 make_inference_fn, params, _= train_fn(environment=env, progress_fn=progress, policy_params_fn = policy_params_fn)
        288 # print(f'time to jit: {times[1] - times[0]}')
        289 print(f'time to train: {times[-1] - times[1]}')

    TypeError: train() got an unexpected keyword argument 'vf_loss_coefficient'
- kind: no-display
  source: https://github.com/facebookresearch/drqv2/issues/7
  log: |
    OpenGL.raw.EGL._errors.EGLError: EGLError(
            err = EGL_BAD_PARAMETER,
            baseOperation = eglGetPlatformDisplayEXT,
            cArguments = (
                    12607,
                    <OpenGL._opaque.EGLDeviceEXT_pointer object at 0x2ab4078bd240>,
                    None,
            ),
            result = <OpenGL._opaque.EGLDisplay_pointer object at 0x2ab4078bd5c0>
    )
- kind: missing-data
  source: https://github.com/AgibotTech/genie_sim/issues/155
  log: |2
      Traceback (most recent call last):
        File "/geniesim/main/source/geniesim/rl/mujoco/mujoco_ros_node.py", line 1593, in <module>
          main()
        File "/geniesim/main/source/geniesim/rl/mujoco/mujoco_ros_node.py", line 1522, in main
          node = MuJoCoRosNode(args)
                 ^^^^^^^^^^^^^^^^^^^
        File "/geniesim/main/source/geniesim/rl/mujoco/mujoco_ros_node.py", line 190, in __init__
          self.model = mujoco.MjModel.from_xml_path(args.mjcf)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ValueError: Error: Error opening file '/geniesim/main/source/geniesim/assets/mujoco/environment/place_workpiece/meshes/mesh_000.obj'
- kind: unknown
  source: https://github.com/hill-a/stable-baselines/issues/996
  log: |
    ValueError: could not broadcast input array from shape (3) into shape (58)
- kind: missing-system-library
  source: https://github.com/Farama-Foundation/ViZDoom/issues/16
  log: |
    CMake Error at /usr/share/cmake-3.2/Modules/FindPackageHandleStandardArgs.cmake:138 (message):
      Could NOT find SDL2 (missing: SDL2_LIBRARY SDL2_INCLUDE_DIR)
    Call Stack (most recent call first):
      /usr/share/cmake-3.2/Modules/FindPackageHandleStandardArgs.cmake:374 (_FPHSA_FAILURE_MESSAGE)
      FindSDL2.cmake:179 (FIND_PACKAGE_HANDLE_STANDARD_ARGS)
      vizia_doom_src/src/CMakeLists.txt:205 (find_package)
- kind: unknown
  missed: missing-data
  scored_as: missing-data
  source: https://github.com/Kaixhin/Rainbow/issues/29
  log: |
    No ROM File specified or the ROM file was not found.
- kind: unknown
  source: https://github.com/hanruihua/rl_rvo_nav/issues/21
  log: |
    Traceback (most recent call last):
      File "D:\AAAWork\old_test\rl_rvo_nav-main\rl_rvo_nav-main\rl_rvo_nav\pre_trained_model\policy_test_pre_train.py", line 6, in <module>
        from rl_rvo_nav.policy_test.post_train import post_train
    ModuleNotFoundError: No module named 'rl_rvo_nav'
- kind: unknown
  source: https://github.com/sisl/MADRL/issues/28
  log: |
    Traceback (most recent call last):
      File "runners/run_multiwalker.py", line 7, in <module>
        from runners import RunnerParser
    ModuleNotFoundError: No module named 'runners'
- kind: unknown
  source: https://github.com/Ericonaldo/visual_wholebody/issues/2
  log: |
    raise RuntimeError('Error(s) in loading state_dict for {}:\n\t{}'.format(
    RuntimeError: Error(s) in loading state_dict for ActorCritic:
        size mismatch for actor.history_encoder.encoder.0.weight: copying a param with shape torch.Size([30, 71]) from checkpoint, the shape in current model is torch.Size([30, 66]).
        size mismatch for actor.actor_backbone.0.weight: copying a param with shape torch.Size([128, 91]) from checkpoint, the shape in current model is torch.Size([128, 86]).
        size mismatch for critic.critic_backbone.0.weight: copying a param with shape torch.Size([128, 89]) from checkpoint, the shape in current model is torch.Size([128, 84]).
- kind: missing-data
  source: https://github.com/Farama-Foundation/Metaworld/issues/222
  log: |
    You appear to be missing MuJoCo.  We expected to find the file here: /home/user/.mujoco/mujoco200
    ERROR: Could not build wheels for mujoco-py which use PEP 517 and cannot be installed directly
- kind: dependency-drift
  source: https://github.com/ARISE-Initiative/robomimic/issues/185
  log: |
    mj_loadXML error: b"XML Error: Schema violation: unrecognized attribute: 'autolimits'\n\nElement 'compiler'
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/Farama-Foundation/Metaworld/issues/460
  log: |
    ValueError: could not broadcast input array from shape (11,) into shape (7,)
- kind: missing-data
  source: https://github.com/MyoHub/myosuite/issues/42
  log: |
    OSError: File ../mujoco_env/lib/python3.8/site-packages/myosuite/envs/myo/../../simhive/myo_sim/finger/myo_finger_v0.xml does not exist
- kind: dependency-drift
  source: https://github.com/Farama-Foundation/Gymnasium/issues/597
  log: |
    ValueError: XML Error: global coordinates no longer supported. To convert existing models, load and save them in MuJoCo 2.3.3 or older
    Element 'compiler', line 2
- kind: unknown
  source: https://github.com/OpenManus/OpenManus-RL/issues/21
  log: |2
      File "/home/user/code/OpenManus-RL/openmanus_rl/grpo.py", line 275, in <module>
        main(script_args, training_args, model_args)
      File "/home/user/code/OpenManus-RL/openmanus_rl/grpo.py", line 233, in main
        trainer = GRPOTrainer(
      File "/home/user/miniconda3/envs/openmanus-rl/lib/python3.10/site-packages/trl/trainer/grpo_trainer.py", line 418, in __init__
        raise ValueError(
    ValueError: The global train batch size (1 x 1) must be evenly divisible by the number of generations per prompt (8). Given the current train batch size, the valid values for the number of generations are: [].
- kind: unknown
  source: https://github.com/hiyouga/EasyR1/issues/207
  log: |
    ValueError: Prompt length of 4178 is longer than the maximum model length of 4096.
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/NVlabs/mimicgen/issues/42
  log: |
    Traceback (most recent call last):
      File "/home/user/shiyan/Sparse_Diffusion_policy/mimicgen_environments/mimicgen/scripts/prepare_src_dataset.py", line 256, in <module>
        prepare_src_dataset(
      File "/home/user/shiyan/Sparse_Diffusion_policy/mimicgen_environments/mimicgen/scripts/prepare_src_dataset.py", line 153, in prepare_src_dataset
        env=env.base_env,
    AttributeError: 'EnvRobosuite' object has no attribute 'base_env'
- kind: unknown
  scored_as: dependency-drift
  source: https://github.com/NVlabs/mimicgen/issues/4
  log: |
    Traceback (most recent call last):
      File "demo_random_action.py", line 64, in <module>
        options["env_name"] = choose_mimicgen_environment()
      File "demo_random_action.py", line 28, in choose_mimicgen_environment
        robosuite_envs = set(suite.ALL_ENVIRONMENTS)
    AttributeError: module 'robosuite' has no attribute 'ALL_ENVIRONMENTS'
- kind: python-mismatch
  missed: unknown
  scored_as: unknown
  source: https://github.com/xbpeng/DeepMimic/issues/99
  log: |
    Running with 1 workers
    cmd: mpiexec -n 1 python DeepMimic_Optimizer.py --arg_file args/run_humanoid3d_spinkick_args.txt
      File "DeepMimic_Optimizer.py", line 25
        Logger.print('Shutting down...')
                   ^
    SyntaxError: invalid syntax
    -------------------------------------------------------
    Primary job  terminated normally, but 1 process returned
    a non-zero exit code.. Per user-direction, the job has been aborted.
    -------------------------------------------------------
- kind: unknown
  source: https://github.com/openai/spinningup/issues/285
  log: |2
     python -m spinup.run ppo --hid "[32,32]" --env LunarLander-v2 --exp_name installtest --gamma 0.999
                       ^
    SyntaxError: invalid syntax
- kind: out-of-memory
  source: https://github.com/HumanCompatibleAI/imitation/issues/401
  log: |
    INFO - root - Loading demonstrations
    INFO - root - Loaded 10530 total
    Killed
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/Ericonaldo/visual_wholebody/issues/8
  log: |2
      File "/home/user/pycharm_project/visual_wholebody-main/high-level/learning/dagger_trainer.py", line 140, in single_agent_train
        self.agents.record_transition(student_obs=student_obs,
      File "/home/user/pycharm_project/visual_wholebody-main/high-level/learning/dagger_rnn.py", line 238, in record_transition
        self.memory.add_samples(student_obs=student_obs, teacher_obs=teacher_obs, actions=actions, teacher_actions=teacher_actions, rewards=rewards,
      File "/home/user/pycharm_project/visual_wholebody-main/third_party/skrl/skrl/memories/torch/base.py", line 266, in add_samples
        self.tensors[name][self.memory_index].copy_(tensor)
    TypeError: copy_(): argument 'other' (position 1) must be Tensor, not int
- kind: cuda-library-missing
  source: https://github.com/vllm-project/vllm/issues/52300
  log: |
    ImportError: libcudart.so.13: cannot open shared object file: No such file or directory
- kind: dependency-drift
  source: https://github.com/instadeepai/Mava/issues/487
  log: |
    module 'jaxlib.xla_extension' has no attribute '__path__'
- kind: dependency-drift
  source: https://github.com/instadeepai/Mava/issues/1074
  log: |
    27 from mava.wrappers.jumanji import RwareWrapper
    ---> 28 from mava.wrappers import AgentIDWrapper, GlobalStateWrapper, RecordEpisodeMetrics
         29 from mava.types import (
         30     ActorApply,

    ImportError: cannot import name 'GlobalStateWrapper' from 'mava.wrappers' (/usr/local/lib/python3.10/dist-packages/mava/wrappers/__init__.py)
- kind: missing-package
  source: https://github.com/Unity-Technologies/ml-agents/issues/6286
  log: |
    Traceback (most recent call last):
      File "C:\Users\user\AppData\Local\Programs\Python\Python39\lib\site-packages\torch\onnx\_internal\onnx_proto_utils.py", line 182, in _add_onnxscript_fn
        import onnx
    ModuleNotFoundError: No module named 'onnx'
- kind: gpu-out-of-memory
  source: https://github.com/google/brax/issues/123
  log: |
    RuntimeError: INTERNAL: Failed to launch CUDA kernel: fusion_29 with block dimensions: 128x1x1 and grid dimensions: 1x1x1: CUDA_ERROR_OUT_OF_MEMORY: out of memory
- kind: gpu-out-of-memory
  source: https://github.com/iit-DLSLab/mpx/issues/11
  log: |
    MPC Controller Reset
    E1122 00:10:47.231964  290312 pjrt_stream_executor_client.cc:3077] Execution of replica 0 failed: RESOURCE_EXHAUSTED: Failed to load in-memory CUBIN (compiled for a different GPU?).: CUDA_ERROR_OUT_OF_MEMORY: out of memory
- kind: dependency-drift
  source: https://github.com/huggingface/trl/issues/2661
  log: |
    ImportError: cannot import name 'GRPOConfig' from 'trl'
- kind: unknown
  scored_as: dependency-drift
  source: https://github.com/huggingface/trl/issues/3421
  log: |
    Traceback (most recent call last):
      File "<stdin>", line 1, in <module>
    ImportError: cannot import name 'GRPOConfig' from 'trl' (unknown location)
- kind: dependency-drift
  source: https://github.com/tanhuajie/Reason-RFT/issues/29
  log: |
    ImportError: cannot import name 'logprobs_from_logits' from 'trl.core'
- kind: unknown
  source: https://github.com/NVlabs/ProtoMotions/issues/29
  log: |2
      File "/home/user/rl/ProtoMotions/phys_anim/agents/ppo.py", line 584, in generate_datasets
        self.actor_critic_dataset = DictDataset(
      File "/home/user/rl/ProtoMotions/phys_anim/agents/utils/data_utils.py", line 97, in __init__
        assert (
    AssertionError: 32 1024

    Set the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace.
- kind: unknown
  source: https://github.com/verl-project/verl/issues/473
  log: |
    AssertionError: only support equal chunk. Got size of DataProto 2 and chunk 4.
- kind: no-display
  missed: unknown
  scored_as: unknown
  source: https://github.com/leggedrobotics/legged_gym/issues/62
  log: |
    Not connected to PVD
    +++ Using GPU PhysX
    Physics Engine: PhysX
    Physics Device: cuda:0
    GPU Pipeline: disabled
    WARNING: lavapipe is not a conformant vulkan implementation, testing use only.
    Unhandled descriptor set 449
    Unhandled descriptor set 169
    Unhandled descriptor set 433
    Segmentation fault (core dumped)
- kind: missing-system-library
  source: https://github.com/openai/mujoco-py/issues/652
  log: |
    error: [Errno 2] No such file or directory: 'patchelf'
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/openai/mujoco-py/issues/708
  log: |
    mujoco_py/cymj.c:84607:22: error: ‘mjrContext’ {aka ‘struct mjrContext_’} has no member named ‘glewInitialized’; did you mean ‘glInitialized’?
- kind: dependency-drift
  missed: unknown
  scored_as: unknown
  source: https://github.com/AI4Finance-Foundation/FinRL/issues/984
  log: |
    KeyError: "None of [Index(['2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02',\n       '2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02',\n       '2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02',\n       '2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02',\n       '2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02',\n       '2009-01-02', '2009-01-02', '2009-01-02', '2009-01-02'],\n      dtype='object')] are in the [index]
- kind: untrusted-certificate
  source: https://github.com/minerllabs/minerl/issues/126
  log: |
    SSLError: HTTPSConnectionPool(host='router.sneakywines.me', port=443): Max retries exceeded with url: /minerl/data_texture_0_low_res.md5 (Caused by SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired (_ssl.c:1056)')))
- kind: dependency-drift
  source: https://github.com/Liuziyu77/Visual-RFT/issues/230
  log: |2
      File "/vepfs/sf01441977/Visual-RFT/src/virft/src/open_r1/trainer/grpo_trainer.py", line 46, in <module>
        from trl.trainer.grpo_config import GRPOConfig
      File "/root/miniconda3/lib/python3.11/site-packages/trl/trainer/grpo_config.py", line 22, in <module>
        class GRPOConfig(TrainingArguments):
      File "/root/miniconda3/lib/python3.11/site-packages/trl/trainer/grpo_config.py", line 225, in GRPOConfig
        _VALID_DICT_FIELDS = TrainingArguments._VALID_DICT_FIELDS + ["model_init_kwargs"]
                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    AttributeError: type object 'TrainingArguments' has no attribute '_VALID_DICT_FIELDS'
- kind: gpu-out-of-memory
  source: https://github.com/verl-project/verl/issues/302
  log: |
    cuda error: out of memory at /workspace/csrc/cumem_allocator.cpp:62
- kind: tag-not-found
  scored_as: unknown
  source: https://github.com/erlerobot/gym-gazebo/issues/9
  log: |
    Unable to find image 'gym-gazebo:latest' locally
    Pulling repository index.example/library/gym-gazebo
    docker: Error: image library/gym-gazebo:latest not found.
- kind: file-gone
  source: https://github.com/f1tenth/f1tenth_gym_ros/issues/13
  log: |
    E: Failed to fetch http://index.example/ros/ubuntu/pool/main/r/ros-melodic-map-server/ros-melodic-map-server_1.16.6-1bionic.20200820.221640_amd64.deb  404  Not Found [IP: 140.211.166.134 80]
    E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing ?
- kind: unknown
  scored_as: missing-data
  source: https://github.com/openai/gym/issues/914
  log: |
    error: can't copy 'gym/envs/robotics/assets/hand': doesn't exist or not a regular file
- kind: missing-package
  source: https://github.com/learnsyslab/gym-pybullet-drones/pull/95
  log: |
    ImportError: ray.tune in ray > 0.7.5 requires 'tabulate'. Please re-run 'pip install ray[tune]' or 'pip install ray[rllib]'.
- kind: unknown
  source: https://github.com/bluecontra/C-CHAIN/issues/1
  log: |
    Traceback (most recent call last):
      File "/home/user/C-CHAIN/crl_minatar/crl_run_double_dqn_c_chain.py", line 24, in <module>
        from agents.double_dqn_c_chain import DoubleDQN_CCHAIN
      File "/home/user/C-CHAIN/crl_minatar/agents/double_dqn_c_chain.py", line 5, in <module>
        from agents.agent_utils import replay_buffer
      File "/home/user/C-CHAIN/crl_minatar/agents/agent_utils.py", line 6, in <module>
        from agents.sum_tree import SumTree
    ModuleNotFoundError: No module named 'agents.sum_tree'
- kind: driver-too-old
  source: https://github.com/isaac-sim/IsaacLab/issues/3843
  log: |
    2025-10-23 02:23:11 [11,022ms] [Error] [gpu.foundation.plugin] The currently installed NVIDIA graphics driver is unsupported or has known issues. Reason for failure: The minimum Omniverse RTX requirement Installed driver: 535.18 The unsupported driver range: [0.0, 535.129) The recommended drivers: 535.129.03 (GameReady, Studio, RTX/Quadro, Grid/vGPU) The latest driver version may also work but is not fully tested. 2025-10-23 02:23:11 [11,022ms] [Error] [carb.scenerenderer-rtx.plugin] rtx driver verification failed.
- kind: gpu-arch-unsupported
  source: https://github.com/unitreerobotics/unitree_rl_gym/issues/96
  log: |
    NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
    The current PyTorch install supports CUDA capabilities sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_90.
    If you want to use the NVIDIA GeForce RTX 5090 GPU with PyTorch, please check the instructions at https://pytorch.org/get-started/locally/
- kind: out-of-memory
  source: https://github.com/Mayankgg01/Gensyn-ai-Rl-Swarm_Guide/issues/23
  log: |
    ./run_rl_swarm.sh: line 221: 137945 Killed                  python -m hivemind_exp.gsm8k.train_single_gpu --hf_token "$HUGGINGFACE_ACCESS_TOKEN" --identity_path "$IDENTITY_PATH" --modal_org_id "$ORG_ID" --config "$CONFIG_PATH"
    >> Shutting down trainer...
    Terminated
- kind: missing-package
  scored_as: unknown
  source: https://github.com/NVIDIA-NeMo/RL/issues/801
  log: |
    File "/workspace/nemo_rl/models/megatron/community_import.py", line 81, in export_model_from_megatron
        from nemo.tron.converter.llama import HFLlamaExporter
    ModuleNotFoundError: No module named 'nemo'
- kind: gpu-out-of-memory
  source: https://github.com/bold-lab-ai/JaxMARL/issues/45
  log: |
    Traceback (most recent call last):
      File "/home/user/JaxMARL/baselines/QLearning/shaq.py", line 703, in main
        outs = jax.block_until_ready(train_vjit(rngs))
    jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 12267176800 bytes.
    BufferAssignment OOM Debugging.
    BufferAssignment stats:
                 parameter allocation:        80B
                  constant allocation:     2.3KiB
            maybe_live_out allocation:   12.91GiB
         preallocated temp allocation:   11.42GiB
      preallocated temp fragmentation:  834.23MiB (7.13%)
                     total allocation:   24.34GiB
- kind: gpu-arch-unsupported
  source: https://github.com/hiyouga/EasyR1/issues/160
  log: |
    RuntimeError: FlashAttention only supports Ampere GPUs or newer.
- kind: unknown
  source: https://github.com/modelscope/ms-swift/issues/3840
  log: |
    [rank5]:     output_reward_func = reward_func(completions, **reward_kwargs)
    [rank5]: TypeError: CosineReward.__call__() missing 1 required positional argument: 'solution'
