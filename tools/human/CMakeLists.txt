add_library(luft-human-training STATIC calculation_learner.cpp intuition_learner.cpp people.cpp)
target_link_libraries(luft-human-training PUBLIC luft::luft luft-common)
target_include_directories(luft-human-training PUBLIC ${PROJECT_SOURCE_DIR}/tools ${PROJECT_SOURCE_DIR}/src)
luft_vectorise(intuition_learner.cpp)

luft_add_tool(train-human train.cpp)
target_link_libraries(train-human PRIVATE luft-human-training)
