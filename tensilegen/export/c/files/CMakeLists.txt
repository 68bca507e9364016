# Take it in with add_subdirectory, or install it and use find_package(tensilegen).
# Either way, link tensilegen::tensilegen. Set CMAKE_PREFIX_PATH if ROCm is not in /opt/rocm.
cmake_minimum_required(VERSION 3.21)
project(tensilegen LANGUAGES C ASM)
include(GNUInstallDirs)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# HIP's own package needs its compiler, and this library needs only the runtime.
find_path(HIP_INCLUDE_DIR hip/hip_runtime_api.h HINTS ENV ROCM_PATH /opt/rocm
          PATH_SUFFIXES include REQUIRED)
find_library(HIP_LIBRARY amdhip64 HINTS ENV ROCM_PATH /opt/rocm PATH_SUFFIXES lib REQUIRED)

add_library(tensilegen src/arguments.c src/call.c src/heuristic.c src/select.c src/tables.c
            src/tensilegen.c code_objects.S)
add_library(tensilegen::tensilegen ALIAS tensilegen)
set_target_properties(tensilegen PROPERTIES C_STANDARD 99 POSITION_INDEPENDENT_CODE ON
                      PUBLIC_HEADER tensilegen.h)
file(GLOB code_objects code_objects/*.co)
set_source_files_properties(code_objects.S PROPERTIES OBJECT_DEPENDS "${code_objects}")
target_include_directories(tensilegen PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(tensilegen SYSTEM PUBLIC ${HIP_INCLUDE_DIR})
target_compile_definitions(tensilegen PUBLIC __HIP_PLATFORM_AMD__)
target_link_libraries(tensilegen PUBLIC ${HIP_LIBRARY} m pthread)

install(TARGETS tensilegen EXPORT tensilegen)
install(EXPORT tensilegen NAMESPACE tensilegen:: FILE tensilegenConfig.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/tensilegen)

if(PROJECT_IS_TOP_LEVEL)
  add_executable(example example.c)
  target_link_libraries(example PRIVATE tensilegen::tensilegen)
endif()
