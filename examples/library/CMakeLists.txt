cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

if(SCOREBOOK_URL)
  include(FetchContent)
  FetchContent_Declare(scorebook GIT_REPOSITORY "${SCOREBOOK_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(scorebook)
else()
  find_package(scorebook REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE scorebook::scorebook)
