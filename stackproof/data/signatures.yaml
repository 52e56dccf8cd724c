# What failures look like in a log, and what to do about them. docs/diagnosis.md explains the fields.

kinds:
  unknown:
    fault: unknown
    cause: The log shows no known fault of an image or a host.
    fix: Start from the last error. It may be a bug in the program itself.
  numpy-abi:
    fault: image
    cause: |
      A compiled package was built for another numpy than the installed one.
      This cell has numpy ${numpy}.
    fix: |
      Try the other major version: `numpy: ["1.26", "2"]` under `matrix` tests both.
      If the package that failed to import is a stray one, leave it out, as in `without: [tensorflow]`.
  numpy-removed-alias:
    fault: image
    cause: |
      The code uses a name that numpy 2 removed.
      This cell has numpy ${numpy}.
    fix: 'Set `numpy: ["1.26"]` under `matrix`, or upgrade the package named last in the traceback.'
  protobuf-mismatch:
    fault: image
    cause: |
      The protobuf runtime is too new for some package's generated code.
      This cell has protobuf ${protobuf}.
    fix: 'Add `packages: [protobuf==3.20.3]`, or upgrade the package that owns the `_pb2.py` file.'
  dependency-drift:
    fault: image
    cause: |
      The installed version of ${package|a dependency} is not one that the code calling it was written for.
      This cell has ${package} ${locked}.
    fix: |
      Set `as_of: YYYY-MM-DD` to a day when this stack worked.
      Or pin another release, as in `packages: ["${package}<${locked}"]`.
  dependency-conflict:
    fault: image
    cause: No set of releases meets all the requirements at once.
    fix: 'Loosen one of the pins that the log names, or force it with `overrides: [NAME==VERSION]`.'
  missing-package:
    fault: image
    cause: The Python package ${package} is imported but not installed.
    fix: 'Add `packages: [${package}]`.'
  missing-system-library:
    fault: image
    cause: The image lacks ${library|a system library or program that a package needs}.
    fix: |
      Add `system_packages: [${debian|PACKAGE}]`.
      `apt-file search ${library|FILE}` lists the Debian packages that have it.
  no-display:
    fault: image
    cause: The program renders, but has no display or OpenGL context.
    fix: |
      Add `headless: true`. In another image, install xvfb, xauth and libgl1-mesa-dri, and use `xvfb-run -a`.
      MuJoCo can do without: set MUJOCO_GL=osmesa and add `system_packages: [libosmesa6]`.
  cpu-only-build:
    fault: image
    cause: The program asks for a GPU, but ${framework|the framework} was built for the CPU only.
    fix: 'Set `variant: gpu` under `matrix`, or have the program use the CPU.'
  cuda-library-missing:
    fault: image
    cause: |
      The image lacks ${library|a CUDA component} in the version that ${framework|the framework} needs.
      This cell has CUDA ${cuda}.
    fix: |
      Set `variant: gpu` and remove `cuda` and `cudnn` from `matrix`, so that the framework brings its own.
      Keep other CUDA installations out of LD_LIBRARY_PATH.
  cudnn-mismatch:
    fault: image
    cause: |
      The cuDNN that was loaded does not fit the one that ${framework|the framework} was built with.
      This cell has cuDNN ${cudnn}.
    fix: |
      Set `cudnn: ["${wanted}"]` under `matrix`.
      With no `cudnn` in `matrix`, the framework chooses one that fits.
      Keep other copies of cuDNN out of LD_LIBRARY_PATH.
  gpu-arch-unsupported:
    fault: image
    cause: |
      This build of ${framework|the framework} has no kernels for the GPU's architecture.
      The GPU is ${arch}.
      This cell has CUDA ${cuda}.
    fix: |
      For a new GPU, choose a framework release with a newer CUDA: sm_100 and sm_120 need `cuda: ["12.8"]` or later.
      For an old GPU, choose an older release.
  driver-too-old:
    fault: host
    cause: The host's NVIDIA driver is absent, or too old for CUDA ${cuda|as the image has it}.
    fix: |
      Upgrade the driver, or choose an older `cuda` under `matrix`.
      With no NVIDIA GPU, use the CPU image: `variant: cpu`.
  driver-mismatch:
    fault: host
    cause: The NVIDIA kernel module and the driver's libraries are of different versions, as after an upgrade.
    fix: Restart the host, and check that `nvidia-smi` works there.
  gpu-not-exposed:
    fault: host
    cause: No GPU is visible to the container.
    fix: |
      Check that `nvidia-smi` works on the host, install the NVIDIA Container Toolkit, and run with `--gpus all`.
      With no NVIDIA GPU, use the CPU image: `variant: cpu`.
  gpu-out-of-memory:
    fault: unknown
    cause: The GPU ran out of memory, and the log does not say who holds it.
    fix: If `nvidia-smi` lists other processes on the card, stop them. Otherwise lower the batch size.
  shm-too-small:
    fault: host
    cause: The container ran out of shared memory; Docker gives /dev/shm 64 MB by default.
    fix: 'Run with `--shm-size=2g` or more (`shm_size: 2g` in Compose).'
  out-of-memory:
    fault: host
    cause: The host, or the container's limit, ran out of RAM.
    fix: Give the container or Docker's virtual machine more memory, or run fewer workers at once.
  disk-full:
    fault: host
    cause: The disk is full.
    fix: Free space with `stackproof clean`, and build with `stackproof build --prune`.
  signing-key:
    fault: image
    cause: apt lacks a valid key for one of the image's repositories, or cannot fetch it.
    fix: Remove `base` from the matrix to use the locked Debian layer, or move it to a current tag.
  tag-not-found:
    fault: image
    cause: The registry has no such image or tag; it was deleted, misspelt or never published.
    fix: |
      Name a tag that the registry lists; with no tag, Docker asks for `latest`.
      If it is the matrix's `base`, removing that key needs no base image at all.
  hash-mismatch:
    fault: image
    cause: A downloaded file does not have the hash that was recorded for it.
    fix: |
      Build again, in case the download was damaged. If it recurs, find out why the mirror serves another file.
      Only if you trust that file, run `stackproof lock --upgrade`.
  file-gone:
    fault: image
    cause: A locked Debian package is neither on the mirror nor in the snapshot archive.
    fix: Run `stackproof lock --upgrade-system`.
  index-unreachable:
    fault: host
    cause: A package index or download server could not be reached, or refused for now.
    fix: Try again. If it recurs, check DNS, the proxy and the mirror settings with `stackproof doctor`.
  untrusted-certificate:
    fault: host
    cause: A server's certificate is not trusted, as happens behind a proxy with its own authority.
    fix: Set SSL_CERT_FILE to the bundle that holds that authority's certificate.
  engine-unreachable:
    fault: host
    cause: The Docker engine is not running, or this user may not use it.
    fix: Start Docker, and check DOCKER_HOST and that you are in the `docker` group. `stackproof doctor` tests it.
  platform-mismatch:
    fault: host
    cause: The image is for another processor than the host's, and nothing emulates it.
    fix: 'Set `platform: linux/arm64` or `platform: linux/amd64` under `matrix` to match the host, or install QEMU.'

# Kinds that the smoke test finds by itself. It words the cause.
smoke_kinds:
  did-not-learn:
    fault: image
    fix: &suspect-release |
      Try another release of ${framework|the framework} or of numpy, and remove any `overrides`.
      Or set `as_of: YYYY-MM-DD` to a day when this stack worked.
  loss-not-finite: {fault: image, fix: *suspect-release}
  wrong-result: {fault: image, fix: *suspect-release}
  checkpoint-mismatch: {fault: image, fix: *suspect-release}
  version-mismatch:
    fault: image
    fix: Some package brings its own copy. Find it in the cell's locks, and name it under `without`.
  cuda-in-cpu-image:
    fault: image
    fix: 'Name the package that holds it under `without`, or set `variant: gpu`.'
  cpu-fallback:
    fault: image
    fix: |
      The framework's warnings in the log say why.
      With no `cuda` and `cudnn` in `matrix`, it brings the libraries that it was built for.
  timeout:
    fault: unknown
    fix: 'Look at where the log ends. If your own command just needs longer, raise `timeout` under `smoke`.'
  memory-limit:
    fault: image
    fix: 'If your own command needs more, raise `memory_gb` under `smoke`.'
  metric-missing:
    fault: image
    fix: Print it from your command, or correct `name` under `metric`.
  metric-threshold:
    fault: image
    fix: If your code has not changed, `stackproof bisect` finds the release that did it. If the run is noisy, seed it.
  needs-network:
    fault: image
    fix: 'Put what it downloads under `files` in `smoke`, or under `packages`.'

# Pieces of patterns, used as %name%.
terms:
  so: '[\w+.-]{0,40}?\.so(?:\.\d+){0,3}'
  cuda_library: lib(?:cublas|cudart|cudnn|cufft|cufile|cupti|curand|cusolver|cusparse|nccl(?=\.)|nvrtc|nvjitlink|nvtoolsext|nvshmem)
  cannot: could not|couldn't|cannot|can't|can not|unable to|failed to|fail to
  absent: ":? cannot open shared object"
  stack: >-
    torch|torchvision|torchaudio|torchrl|tensordict|tensorflow|tensorflow_probability|tensorflow_estimator|tf_agents|tf_keras|keras
    |tensorboard|jax|jaxlib|flax|optax|chex|haiku|orbax|ml_dtypes|ray|gym|gymnasium|pettingzoo|stable_baselines3|ale_py
    |numpy|scipy|pandas|sklearn|matplotlib|pil|pydantic|typing_extensions|setuptools|pkg_resources|packaging|onnx|pyglet
    |transformers|huggingface_hub|pytorch_lightning|markupsafe|jinja2|werkzeug|urllib3|cattr|attr|pyarrow|moviepy|mujoco
  numpy_2_removed: >-
    bool8|float_|complex_|string_|unicode_|int0|uint0|object0|str0|bytes0|void0|infty|ninf|pinf|product|cumproduct|alltrue
    |sometrue|round_|cast|mat|msort|asfarray|issctype|issubsctype|obj2sctype|sctypes|find_common_type|warnings|math
    |VisibleDeprecationWarning|ComplexWarning|AxisError|RankWarning|trapz|in1d
  installed_frame: "-packages[^']{1,200}', line \\d+, in"
  code_line: "(?:(?!File'|\\*\\*|Error:).){0,300}"
  network: >-
    temporary failure in name resolution|name or service not known|connection (?:refused|reset|timed out)|timed out
    |network is unreachable|no route to host|nodename nor servname|getaddrinfo failed|tunnel connection failed

# Python packages by module name, where the two differ by more than `_` for `-`.
packages:
  PIL: pillow
  attr: attrs
  cattr: cattrs
  cv2: opencv-python-headless
  haiku: dm-haiku
  orbax: orbax-checkpoint
  pkg_resources: setuptools
  sklearn: scikit-learn
  tree: dm-tree
  yaml: pyyaml

# Debian packages by shared library.
libraries:
  libEGL: libegl1
  libGL: libgl1
  libGLU: libglu1-mesa
  libOSMesa: libosmesa6
  libOpenGL: libopengl0
  libSM: libsm6
  libX11: libx11-6
  libXext: libxext6
  libXrender: libxrender1
  libglfw: libglfw3
  libglib-2.0: libglib2.0-0t64
  libgomp: libgomp1
  libgthread-2.0: libglib2.0-0t64
  libvulkan: libvulkan1
  libxcb: libxcb1

# Where several rows could explain a failure, the first wins: keep causes above their consequences.
signatures:
  # Messages that a healthy run prints too.
  - role: harmless
    match: ["ImportError: cannot import name 'notf'", cannot import name 'notf']
    source: https://github.com/huggingface/deep-rl-class/issues/283
  - role: harmless
    match:
      - "lib(?:nvinfer|tpu|nccl-|ibverbs|amdhip)%so%%absent%"
      - Unable to initialize backend '(?:rocm|tpu)
    source: TensorFlow, JAX and NCCL, probing for optional libraries
  - role: harmless
    match: "AttributeError: 'MessageFactory' object has no attribute 'GetPrototype'(?=.{0,300}(?:Traceback|cuda_))"
    source: TensorFlow's import beside protobuf 6

  # Exceptions that only report another one.
  - role: harmless
    match: "(?:CalledProcess|ChildFailed|BrokenPipe|ConnectionReset|Tune|RayActor|ActorDied)Error:"
    source: subprocess, multiprocessing, torchrun and Ray
  - role: harmless
    match: "Exception ignored in:.{0,200}?__del__.{0,700}?Error:"
    source: https://github.com/google-deepmind/dm_control/issues/21

  # Downloads, and the host's resources.
  - kind: file-gone
    match: has left the mirror and the snapshot archive
    source: Stackproof
  - kind: shm-too-small
    match:
      - Error while creating shared memory segment
      - NCCL WARN Call to posix_fallocate failed
      - failed to extend /dev/shm
    source: https://github.com/NVIDIA/nccl/issues/342
  - kind: shm-too-small
    match:
      - "is killed by signal: Bus error"
      - insufficient shared memory
      - workers are out of shared memory
      - unable to write to file </torch_
      - unable to allocate shared memory
      - unable to (?:mmap|resize|open shared memory).{0,50}</torch_.{0,60}No space left
    source: torch
  - kind: shm-too-small
    match:
      - exceeds (?:the capacity of |memory available in )?/dev/shm
      - "No space left on device:? '/(?:dev/shm|psm_)"
      - "SemLock\\(.{0,150}No space left on device"
    source: Ray and multiprocessing
  - kind: disk-full
    match: [No space left on device, Disk quota exceeded, You don't have enough free space in]
    source: the C library and apt
  - kind: hash-mismatch
    match: [Hash mismatch for, DO NOT MATCH THE HASHES, Hash Sum mismatch]
    source: uv, Stackproof, pip and apt
  - kind: untrusted-certificate
    match:
      - CERTIFICATE_VERIFY_FAILED
      - certificate verif(?:y|ication) failed
      - invalid peer certificate
      - certificate signed by unknown authority
      - "SSL certificate problem:"
    source: Python's ssl, apt, uv, Docker and curl
  - kind: engine-unreachable
    match:
      - Cannot connect to the Docker daemon
      - (?:trying|failed) to connect to the Docker (?:daemon|API)
      - Error while fetching server API version
      - Couldn't connect to Docker daemon
      - "error during connect:"
    source: Docker, and its Python package
  - kind: platform-mismatch
    match: [exec format error, no matching manifest for, no match for platform in manifest]
    source: Docker and BuildKit

  # The driver and the GPU.
  - kind: driver-too-old
    match: "requirement error: unsatisfied condition: (?:cuda|driver|brand)"
    source: https://github.com/NVIDIA/nvidia-docker/issues/1442
  - kind: driver-too-old
    role: warning
    match:
      - NVIDIA driver on your system is too old
      - driver version is insufficient for CUDA runtime
      - cuda_?Error_?Insufficient_?Driver
      - forward compatibility was attempted on non.? supported HW
      - CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE
    source: torch and the CUDA runtime
  - kind: driver-too-old
    match: [PTX was compiled with an unsupported toolchain, CUDA_ERROR_UNSUPPORTED_PTX_VERSION]
    source: https://github.com/jax-ml/jax/issues/8731
  - kind: driver-too-old
    match: This is usually caused by stale driver version
    source: https://github.com/jax-ml/jax/issues/11699
  - kind: driver-mismatch
    role: warning
    match:
      - driver/library version mismatch
      - system has unsupported display driver
      - CUDA_ERROR_SYSTEM_DRIVER_MISMATCH
      - kernel version [\d.]+ does not match DSO version
    source: NVML, the CUDA driver and TensorFlow
  - kind: gpu-not-exposed
    match:
      - could not select device driver
      - (?:unknown or invalid runtime name:|Unknown runtime specified) nvidia
      - "nvidia-container-cli(?:\\.real)?: (?:initialization|device|detection) error"
      - nvidia-container-runtime(?:-hook)?'?:? (?:executable file not found|no such file)
      - unresolvable CDI devices
      - failed to discover GPU vendor from CDI
    source: Docker and the NVIDIA Container Toolkit
  - kind: gpu-arch-unsupported
    role: warning
    match:
      - with CUDA capability (?P<arch>sm_\d+) is not compatible
      - no longer supports this GPU because it is too old
      - Minimum and Maximum cuda capability supported by this version
      - minimum required Cuda capability is
      - not built with CUDA kernel binaries compatible with compute capability
    source: torch and TensorFlow
  - kind: gpu-arch-unsupported
    role: warning
    match: ptxas does not support CC
    source: https://github.com/jax-ml/jax/issues/13570
  - kind: gpu-arch-unsupported
    match:
      - no kernel image is (?:available for execution|compatible)
      - cudaErrorNoKernelImageForDevice
      - (?:does not have|requires) (?:a )?(?:CUDA )?compute capability
      - CUDA_ERROR_NO_BINARY_FOR_GPU
      - Unsupported gpu architecture
      - Unknown CUDA arch \(
      - Value '(?P<arch>sm_\w+)' is not defined for option
      - invalid value for --gpu-architecture
      - "error(?: \\(\\d+\\) )?: invalid device function"
    source: the CUDA runtime, nvcc, ptxas and NVRTC
  - kind: cudnn-mismatch
    match: "Loaded runtime CuDNN library:.{0,60}?but source was compiled with:? (?P<wanted>\\d+\\.\\d+)?"
    source: https://github.com/jax-ml/jax/issues/15361
  - kind: cudnn-mismatch
    role: warning
    match: [Found cuDNN version \d+, Outdated cuDNN installation found]
    source: https://github.com/conda-forge/jax-feedstock/issues/149
  - kind: cudnn-mismatch
    match:
      - cuDNN version (?:incompatibility|mismatch)
      - supported only in cudnn v
      - Loaded cudnn library.{0,20}?but source was compiled against
      - CUDNN_STATUS_(?:SUBLIBRARY_)?VERSION_MISMATCH
      - "libcudnn%so%: (?:undefined symbol|symbol|version)"
    source: torch, cuDNN and the dynamic loader
  - kind: gpu-out-of-memory
    match:
      - "cuDevicePrimaryCtxRetain: CUDA_ERROR_OUT_OF_MEMORY"
      - all CUDA-capable devices are busy or unavailable
    fault: host
    cause: Other processes hold the GPU, so that the job could not even start on it.
    fix: Stop the other processes that `nvidia-smi` lists, or choose a free card with CUDA_VISIBLE_DEVICES.
    source: TensorFlow and the CUDA runtime
  - kind: gpu-out-of-memory
    match:
      - (?:CUDA|HIP) out of memory
      - "CUDA (?:runtime )?(?:error|failure):? (?:\\(?2\\)? :?)? '?out of memory"
      - OOM when allocating tensor(?!.{0,150}device:CPU)
      - "RESOURCE_?EXHAUSTED:.{0,120}?(?:Out of memory|Failed to allocate)"
      - "ResourceExhaustedError:.{0,200}?failed to allocate memory"
      - "OutOfMemoryError: Out of memory allocating"
      - "Status: out of memory"
      - cudaErrorMemoryAllocation
      - CU(?:BLAS|DNN)_STATUS_ALLOC_FAILED
    source: torch, TensorFlow, JAX, NCCL, CuPy and cuBLAS
  - kind: gpu-out-of-memory
    role: warning
    match: [CUDA_ERROR_OUT_OF_MEMORY, GPU_\d+_bfc\) ran out of memory, 'failed to allocate.{1,40}?bytes\) from device']
    source: XLA's allocator, which tries again with less
  - kind: gpu-not-exposed
    role: warning
    match:
      - Found no NVIDIA driver on your system
      - "%cannot% (?:open|load|find)[a-z ]{0,20}?:? '?(?:libcuda\\.so|libnvidia-ml|nvcuda\\.dll)"
      - was unable to find libcuda
      - no CUDA-capable device
      - CUDA driver is a stub library
      - /dev/nvidia(?:ctl|-uvm|0)'?:? no such file
      - no NVIDIA devices found
      - /dev/nvidia0 does not exist
      - nvidia/version does not exist
      - No CUDA GPUs are available
      - CUDA_ERROR_NO_DEVICE
      - No visible GPU devices
      - "lib(?:cuda|nvidia-ml)\\.so(?:\\.1)?%absent%"
      - kernel driver does not appear to be running on this host
      - NVIDIA Driver was not detected
      - couldn't communicate with the NVIDIA driver
      - Failed to initialize NVML
      - "nvidia-smi'?: (?:command |executable file )?not found"
    source: torch, TensorFlow, JAX, nvidia-smi and the shell
  - kind: cuda-library-missing
    role: warning
    match:
      - "(?P<library>%cuda_library%%so%)%absent%"
      - "%cannot% (?:load|open|find|locate|dlopen)[a-z ]{0,20}?:? '?(?P<library>%cuda_library%%so%)"
      - "%cannot% (?:load|open|find)[a-z ]{0,20}? '?(?P<library>cu\\w{1,30}\\.dll)"
      - Cannot dlopen some GPU libraries
      - Can't find libdevice directory
    source: TensorFlow and the dynamic loader
  - kind: cuda-library-missing
    role: warning
    match:
      - Unable to load (?P<library>cu(?:DNN|SPARSE|SOLVER|BLAS|FFT|PTI|DA))\.? Is it installed
      - Outdated (?P<library>cu\w{2,8}?) installation found
      - Found (?P<library>cu\w{2,8}?) version \d+, but JAX was built against
    source: https://github.com/jax-ml/jax/issues/18027
  - kind: cuda-library-missing
    match:
      - Could not load library (?P<library>%cuda_library%%so%)
      - Unable to load any of \{(?P<library>%cuda_library%%so%)
      - Cannot load symbol (?:cudnn|cublas)
      - Could not locate (?P<library>cu\w+\.dll)
      - CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED
      - "(?P<library>%cuda_library%%so%): version '[\\w.]+' not found"
      - version (?P<library>%cuda_library%%so%) not defined in file
      - "%cuda_library%[\\w.*\\[\\]-]{0,30} (?:not found in the system path|is not found)"
      - "(?:undefined symbol:|: symbol) (?:__nvJitLink|nccl|cublas|cuda[a-z]|cupti|cusparse|cusolver|cufft|nvrtc)"
      - libdevice not found at
      - (?:Couldn't|Could not) (?:invoke|find) ptxas
      - Failed to launch ptxas
      - No PTX compilation provider is available
      - CUDA_HOME environment variable is not set
      - Unsupported \.version [\d.]+; current version is
    source: torch, XLA, cuDNN, ptxas and the dynamic loader
  - kind: cpu-only-build
    match:
      - not compiled with CUDA (?:enabled|support)
      - not linked with support for cuda devices
      - Cannot (?:initialize CUDA|get default CUDA generator) without ATen_cuda
      - module 'torch\._C' has no attribute '_cuda_
      - torch\.cuda\.\w+ not (?:available|enabled)
    source: torch
  - kind: cpu-only-build
    role: warning
    match: [a CUDA-enabled jaxlib is not installed, TensorFlow (?:was|is) not built with (?:CUDA|GPU) support]
    source: JAX and TensorFlow

  # Python packages that do not fit each other.
  - kind: numpy-abi
    role: warning
    match: A module that was compiled using NumPy 1\.x
    cause: &built_for_numpy_1 |
      A compiled package was built for numpy 1, and the image has numpy ${numpy|2}.
    fix: &use_numpy_1 |
      Set `numpy: ["1.26"]` under `matrix`, or move to a release built for numpy 2 (for torch, 2.3 or later).
    source: numpy
  - kind: numpy-abi
    match: module (?:was )?compiled against (?:numpy C-)?API version 0x
    cause: |
      A compiled package needs a newer numpy than the installed one.
      This cell has numpy ${numpy}.
    fix: |
      Raise `numpy` under `matrix`, as in `numpy: ["1.26", "2"]`, and drop any override of it.
      If the package that failed to import is a stray one, leave it out, as in `without: [tensorflow]`.
    source: https://github.com/huggingface/deep-rl-class/issues/283
  - kind: numpy-abi
    role: warning
    match: ["Failed to initialize NumPy: (?!No module)", _ARRAY_API not found]
    cause: *built_for_numpy_1
    fix: *use_numpy_1
    source: torch and numpy
  - kind: numpy-abi
    match:
      - "Error: numpy\\.\\w+ (?:size changed|has the wrong size)"
      - numpy\._?core\.(?:_?multiarray|umath|_multiarray_umath) failed to import
      - module compiled against ABI version
      - "Error: Numpy is not available"
      - "Error: Could not infer dtype of numpy\\.(?:float32|float64|int64|uint8)"
      - Unknown NumPy dtype dtype\('\w+'\) char \w kind \w itemsize 0
    after: [numpy-abi]
    source: numpy, Cython, torch and JAX
  - kind: numpy-removed-alias
    match: module 'numpy' has no attribute '(?P<name>bool|int|float|complex|object|str|long|unicode|typeDict)'
    cause: |
      The code uses `np.${name}`, which numpy 1.24 removed.
      This cell has numpy ${numpy}.
    fix: 'Set `numpy: ["1.23"]` under `matrix` (Python 3.11 at most), or upgrade the package named last in the traceback.'
    source: numpy
  - kind: numpy-removed-alias
    match: module 'numpy' has no attribute '(?P<name>asscalar|alen)'
    cause: The code uses `np.${name}`, which numpy 1.23 removed.
    fix: 'Set `numpy: ["1.22"]` under `matrix` (Python 3.10 at most), or upgrade the package named last in the traceback.'
    source: numpy
  - kind: numpy-removed-alias
    match:
      - was removed in the NumPy 2
      - was removed from the ndarray class in NumPy 2
      - module 'numpy' has no attribute '%numpy_2_removed%'
      - cannot import name '(?:%numpy_2_removed%|nan|inf|bool|int|float)' from 'numpy'
    source: numpy
  - kind: protobuf-mismatch
    match: [Descriptors cannot (?:not )?be created directly, generated code is out of date and must be regenerated]
    source: https://github.com/Unity-Technologies/ml-agents/issues/5915
  - kind: protobuf-mismatch
    match:
      - cannot import name '\w+' from 'google\.protobuf
      - No module named 'google\.protobuf
      - Couldn't build proto file into descriptor pool
      - Invalid proto descriptor for file
      - from google\.protobuf[\w.,]{1,100}? ImportError
      - module 'google\.protobuf[\w.]*' has no attribute
      - Detected (?:incompatible|mismatched) Protobuf Gencode/Runtime
      - "_pb2\\.py', line \\d+, in <module>%code_line%(?:Type|Attribute|Import)Error:"
      - "google/?protobuf/?[\\w/]{1,60}\\.py', line \\d+, in%code_line%(?:Attribute|Import)Error:"
      - unexpected keyword argument '(?:syntax|serialized_options|create_key|including_default_value_fields)'
      - "'MessageFactory' object has no attribute 'GetPrototype'"
      - "FieldDescriptor' object has no attribute"
      - This program (?:requires|was compiled against) version [\d.]+ of the Protocol Buffer
    cause: |
      The protobuf runtime is not of the version that some package was generated or written for.
      This cell has protobuf ${protobuf}.
    fix: |
      Pin protobuf to the version that the package declares, or that heads its `_pb2.py` file: `overrides: [protobuf==VERSION]`.
    source: protobuf

  # System libraries and rendering.
  - kind: missing-system-library
    match: "(?:Error:|libraries:|failed:) (?P<library>lib(?!cu|nv|nccl|torch|c10|tensorflow)%so%)%absent%"
    source: the dynamic loader
  - kind: missing-system-library
    match:
      - version '(?:GLIBC|GLIBCXX|CXXABI)_[\d.]+' not found
    cause: A compiled package needs a newer C or C++ library than the one that was loaded.
    fix: Remove `base` from the matrix or move it to a newer release, and keep old copies out of LD_LIBRARY_PATH.
    source: the dynamic loader
  - kind: missing-system-library
    match:
      - "fatal error:? (?P<library>(?:GL|X11|EGL)/\\w+\\.h|Python\\.h|mpi\\.h|zlib\\.h): No such file"
      - Library '(?P<library>GLU?|EGL)' not found
      - Unable to load (?P<library>OpenGL|EGL) library
      - "'NoneType' object has no attribute '(?:glGetError|eglQueryString)'"
      - Failed to load (?P<library>GLFW3) shared library
      - (?:No such file or directory:|command|unable to execute) '(?P<library>gcc|g\+\+|swig|patchelf|ffmpeg|Xvfb|cmake)'(?!.{0,30}exit)
      - Found neither the (?P<library>ffmpeg) nor avconv
    source: gcc, pyglet, PyOpenGL, glfw, setuptools and gym
  - kind: no-display
    match:
      - NoSuchDisplayException
      - no display name and no \$DISPLAY
      - "%cannot%(?<!failed to) (?:connect to|open|access) (?:an? |the )?(?:X(?:11)? )?(?:display|X(?:11)? server)"
      - "%cannot% (?:create|initiali[sz]e|init|make) (?:an? |the )?(?:OpenGL|GLFW|GLX|EGL|GL context|SDL video)"
      - extension 'GLX' missing on display
      - DISPLAY (?:environment variable )?(?:is )?not (?:set|detected|defined)
      - Xvfb failed to start
      - "EGLError\\("
      - No available video device
      - gladLoadGL error
      - OpenGL platform library has not been loaded
      - Cannot initialize a (?:headless EGL|EGL device) display
      - "GLX: (?:Failed to create context|No GLXFBConfigs|GLX extension not found)"
      - GLEW init(?:i)?alization error
      - Could not open a window
      - No OpenGL rendering backend
      - Xlib\.error\.Display(?:Name|Connection)Error
      - glXCreateContext(?:AttribsARB)? failed
      - XOpenDisplay\(?\w*\)?:? (?:cannot|failed)
      - requires the 'tk' interactive framework
      - Could not (?:load|find) the Qt platform plugin 'xcb'
      - "KeyError: 'DISPLAY'"
    source: pyglet, Tk, Qt, Xlib, SDL, MuJoCo and dm_control
  - kind: no-display
    role: warning
    match: [DISPLAY environment variable is missing, Failed to open display, GLFW library is not initialized]
    source: https://github.com/yardenas/la-mbda/issues/5
  - kind: no-display
    role: warning
    match: ["libGL error: (?:No matching fbConfigs|failed to load driver)"]
    source: https://github.com/thu-ml/tianshou/issues/288

  # Registries and indexes.
  - kind: signing-key
    match:
      - NO_PUBKEY
      - (?:EXPKEYSIG|KEYEXPIRED|BADSIG)
      - signatures (?:couldn't be verified|were invalid)
      - keyserver receive failed
      - no valid OpenPGP data found
      - Missing key [0-9a-f]+, which is needed to verify
      - InRelease' is (?:not|no longer) signed
    source: apt and GnuPG
  - kind: tag-not-found
    match:
      - manifest[_]?unknown
      - manifest for .{1,200}? not found
      - "(?:failed to (?:re)?solve|load metadata for).{1,400}?:\\w[\\w.-]*: not found"
      - repository does not exist
      - (?:repository|image|artifact) [\w./:-]{1,150} not found(?::does not exist|$)
      - NAME_UNKNOWN
      - Tag [\w.-]+ not found in repository
    source: Docker, BuildKit and registries
  - kind: index-unreachable
    match: "stackproof: cannot download"
    source: Stackproof
  - kind: index-unreachable
    match:
      - Failed to (?:fetch|download).{0,900}?(?:dns error|tcp connect error|error sending request|network timeout|%network%)
      - Request failed after \d+ retries
      - HTTP status (?:server error|client error \(429)
      - Failed to fetch.{0,300}?(?:Could not (?:connect|resolve)|Unable to connect|Temporary failure|Connection failed)
      - (?:429 Too Many Requests|50\d (?:Service (?:Temporarily )?Unavailable|Bad Gateway|Gateway Time-?out|Internal Server Error))(?:\[IP|E:|$)
      - too many (?:429|5\d\d) error responses
      - HTTP Error (?:429|5\d\d)
      - (?:429 Client|5\d\d Server) Error:(?!.{0,60}(?:docker|localhost))
      - urlopen error.{0,40}?(?:%network%)
      - "HTTPSConnectionPool\\(.{0,100}?\\): (?:Read timed out|Max retries exceeded)"
      - "Could not resolve host:"
      - "dial tcp:? lookup"
      - (?:failed to do request|Error response from daemon).{0,300}?(?:i/o timeout|handshake timeout|Client\.Timeout|%network%)
      - toomanyrequests
      - "CondaHTTPError: HTTP (?:000|429|5\\d\\d)"
    source: uv, pip, apt, urllib, requests, curl, conda and Docker
  - kind: index-unreachable
    role: warning
    match:
      - Retrying \(Retry\(total=.{0,100}?after connection broken by
      - Temporary failure (?:resolving|in name resolution)
      - Could not resolve '
      - failed to lookup address information
      - "wget: (?:can't connect|unable to resolve|bad address)"
      - temporary error \(try again later\)
    source: pip, apt, uv, wget and apk
  - kind: dependency-conflict
    match: [ResolutionImpossible, have conflicting dependencies, No solution found when resolving]
    source: pip and uv
  - kind: dependency-conflict
    role: warning
    match: but you(?:'ll)? have .{1,60}? which is incompatible
    source: https://github.com/Unity-Technologies/ml-agents/issues/2578

  # RAM.
  - kind: out-of-memory
    match:
      - "DefaultCPUAllocator: (?:can't allocate|not enough) memory"
      - "is killed by signal: Killed"
      - OOM when allocating tensor.{0,150}device:CPU
      - Unable to allocate [\d.]+ [KMG]iB for an array
      - "MemoryError(?<!OutOfMemoryError)(?![:'),])"
      - "MemoryError(?<!OutOfMemoryError): (?:Unable|std|Cannot)"
      - std::bad_alloc
      - Cannot allocate memory
      - node (?:was )?running low on memory
      - killed due to memory pressure
      - RayOutOfMemoryError
      - OOM-?Kill(?:ed|event)(?!'?:false)
      - "Out of memory: Kill"
      - Killed signal terminated program
    source: torch, TensorFlow, numpy, Python, Ray, Docker, gcc and the kernel
  - kind: out-of-memory
    match: ["(?:exit(?:ed)? (?:with )?(?:code|status)|non-zero code):? 137", "Killed$", "line \\d+: \\d+ Killed", "\\] \\+? \\d+ killed", "Killed python"]
    cause: The process was killed outright, most often by the kernel for want of RAM.
    source: Docker and the shell

  # A dependency that moved on. These come last, since most causes above end in an import error too.
  - kind: dependency-drift
    match: this __dict__ descriptor does not support '_(?:Dict|Tuple)Wrapper'
    cause: |
      TensorFlow's wrappers of dicts, built on wrapt, break with typing-extensions 4.6.
      This cell has typing-extensions ${typing-extensions}.
      It has TensorFlow ${tensorflow}.
    fix: 'Add `packages: [typing-extensions==4.5.0]`, or set `as_of: 2023-05-20`.'
    source: https://github.com/python/typing_extensions/issues/216
  - kind: dependency-drift
    match: No module named 'pkg_resources'
    cause: The code imports `pkg_resources`, which only setuptools before 82 has.
    fix: 'Add `packages: ["setuptools<82"]`.'
    source: Python
  - kind: dependency-drift
    match: No module named 'onnxscript'
    cause: From 2.9 on, torch exports to ONNX through onnxscript, which is not installed.
    fix: 'Add `overrides: [torch==2.8.0]`, or `packages: [onnxscript]` if the other pins allow it.'
    source: torch
  - kind: dependency-drift
    match:
      - No module named '(?:distutils|imp)['.]
      - module '(?:collections|inspect|pkgutil|configparser|asyncio)' has no attribute '(?:Mutable\w+|Mapping|Iterable|Sequence|Callable|getargspec|ImpImporter|SafeConfigParser|coroutine)'
      - cannot import name '\w+' from '(?:collections|fractions)'
    cause: The code uses a part of the standard library that Python ${python|of this version} no longer has.
    fix: 'Choose an older Python, as in `python: ["3.9"]`, or upgrade the package named last in the traceback.'
    source: Python
  - kind: dependency-drift
    match:
      - cannot import name '\w+' from '(?P<module>%stack%)['.]
      - cannot import name '\w+' from '(?P<module>\w+)[\w.]*' \([^()]{0,200}(?:site|dist)-packages
      - "from (?P<module>%stack%)(?:\\.[\\w.]{1,80}?)? import [\\w,()^]{1,250}? ImportError: cannot import name (?!.{0,60}partially)"
      - "--> \\d+ from (?P<module>%stack%)[\\w.]{0,80}? import (?:(?!-->).){1,300}? ImportError: cannot import name"
      - No module named '?(?P<module>%stack%)\.\w
      - module (?<!initialized module) '(?P<module>(?!numpy'|torch'|torch\.nn|torch\.optim'|pandas'|matplotlib\.pyplot)%stack%)(?:\.[\w.]+)?' has no attribute
      - module '(?P<module>torch)' has no attribute '(?:_\w+|compile\w*|library|uint\d+|float8\w+|xpu|amp|r?fft|irfft|solve|get_default_device)'
      - "\\.so(?:\\.\\d+)?: undefined symbol:"
      - "(?:Import|Runtime)Error:.{0,80}requires (?:a version of )?(?P<module>%stack%) ?(?:version)? ?[<>=]"
      - (?P<module>jax)\.[\w.]+ was removed in JAX
      - (?P<module>jaxlib) (?:is )?version [\w.]+,? (?:but this version of jax requires|is newer than and incompatible)
      - operator (?P<module>torchvision)::nms does not exist
      - were compiled with different CUDA (?:major )?versions
      - This version of TensorFlow Probability requires TensorFlow
      - Your currently installed version of (?P<module>Keras) is Keras 3
      - error in (?P<module>gym) setup command
      - "Error: .{0,60}got an unexpected keyword argument '(?:proxies|method_whitelist|new_step_api)'"
      - Weights only load failed
    after: [numpy-abi]
    source: Python, the dynamic loader, JAX, torch, TensorFlow Probability, Keras and setuptools
  - kind: dependency-drift
    match:
      - reset\(\) got an unexpected keyword argument '(?:seed|options|return_info)'
      - render\(\) got an unexpected keyword argument 'mode'
      - env\.step\(.{0,120}?(?:too many values to unpack \(expected 4\)|to unpack \(expected 5, got 4\))
      - "'(?:TimeLimit|OrderEnforcing|CartPoleEnv)' object has no attribute 'seed'"
      - Generator' object has no attribute 'randint'
    cause: The code and its environment follow different versions of the Gym API, which changed in gym 0.26.
    fix: 'Port the code to Gymnasium, or pin the old API: `packages: ["gym<0.26"]`.'
    source: https://github.com/openai/gym/issues/2935
  - kind: dependency-drift
    match:
      - "%installed_frame%<module>%code_line%(?:Type|Attribute)Error:(?!.{0,40}(?:NoneType|partially|_ARRAY_API))"
      - "%installed_frame%%code_line%TypeError: [\\w.]+\\(\\) got an unexpected keyword argument"
    after: [numpy-abi]
    cause: One installed package calls another in a way that its version does not support.
    source: Python
  - kind: missing-package
    match: "Error: No module named '(?P<module>%stack%|cv2|yaml|tree|pygame|tqdm|wandb|imageio|dm_control|cffi|cython|h5py|psutil|six)'"
    source: Python

  # Errors that say nothing by themselves, but point back at an earlier warning.
  - match:
      - "Error: (?:Unable to initialize backend|Backend '\\w+' failed to initialize|Unknown backend)"
      - "Error: Unexpected error from cudaGetDeviceCount"
      - "Error:.{0,60}(?:no (?:supported |visible |available )?(?:GPU|CUDA)|(?:GPU|CUDA)s? (?:device )?(?:is )?(?:not |un)(?:available|found)|no \\w+ GPU|at least one GPU)"
      - Cannot assign a device for operation
      - "assert.{0,60}(?:gpu|cuda).{0,80}AssertionError"
    after: &no_gpu [driver-too-old, driver-mismatch, gpu-not-exposed, cuda-library-missing, cudnn-mismatch, cpu-only-build]
    source: JAX, torch and TensorFlow
  - kind: gpu-not-exposed
    match:
      - Attempting to deserialize object on a CUDA device but torch\.cuda\.is_available\(\) is False
      - no platforms that are instances of gpu are present
      - Torch is not able to use GPU
      - ProcessGroupNCCL is only supported with GPUs
    after: *no_gpu
    fault: unknown
    cause: &sees_no_gpu The framework sees no GPU. Either none is visible to the container, or the build is for the CPU only.
    source: torch and JAX
  - match:
      - Failed to get convolution algorithm
      - DNN library (?:initialization failed|is not found)
      - CU(?:DNN|BLAS)_STATUS_(?:NOT_INITIALIZED|INTERNAL_ERROR|EXECUTION_FAILED)
      - Blas \w+ launch failed
      - Dst tensor is not initialized
      - JIT compilation failed
      - CUDA_ERROR_(?:INVALID_PTX|INVALID_HANDLE|INVALID_IMAGE|NOT_FOUND)
      - unhandled cuda error
    after: [gpu-arch-unsupported, gpu-out-of-memory, cudnn-mismatch, cuda-library-missing, driver-too-old]
    source: TensorFlow, JAX, torch and NCCL
  - match: [No matching distribution found, Unable to locate package, Could not install packages]
    after: [index-unreachable]
    source: pip and apt
  - match: ["Error:.{0,60}(?:OpenGL|GLFW|offscreen|display|video system)"]
    after: [no-display]
    source: MuJoCo and pygame
  - match: [unhandled system error, Bus error, 'DataLoader worker .{0,40}exited unexpectedly']
    after: [shm-too-small]
    source: https://github.com/NVIDIA/nccl/issues/473
  - match:
      - Segmentation fault
      - Illegal instruction
      - KeyboardInterrupt
      - device-side assert triggered
      - (?:actor|worker) died
      - subprocess-exited-with-error
      - "error: (?:unrecognized arguments|the following arguments)"
      - "Check failed:"
    source: the shell, Python, torch, Ray, pip and Abseil

  # Routine warnings, which count only in a log that shows nothing else.
  - kind: shm-too-small
    role: warning
    match: object store is using .{1,80}? instead of /dev/shm
    source: Ray
  - kind: gpu-not-exposed
    role: warning
    match: [Could not find cuda drivers on your machine, failed call to cuInit, No GPU/TPU found]
    fault: unknown
    cause: *sees_no_gpu
    source: TensorFlow and JAX
  - kind: platform-mismatch
    role: warning
    match: does not match the detected host platform
    source: Docker
